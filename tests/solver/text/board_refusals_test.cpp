#include "tests/solver/text/reading.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;

namespace {

void fault(const char *name, const std::string &text, Cause cause, int line = 0, int column = 0)
{
    QTest::newRow(name) << QByteArray::fromStdString(text) << refusal(cause, line, column);
}

std::string repeated(const std::string &text, int times)
{
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

} // namespace

class BoardRefusalsTest : public QObject
{
    Q_OBJECT

private slots:
    void namesCauseAndPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("refusal");
        using enum Cause;
        fault("nothing", "", NoBoard);
        fault("separators", " ,,\n[]\n", NoBoard);
        fault("prose", "Dear reader,\nthere is nothing here.", NoBoard);

        fault("stray letter", "1101\n00l0\n0111", StraySymbol, 2, 3);
        fault("stray in the first row", "1201\n0010\n0111", StraySymbol, 1, 2);
        fault("stray in the only row", "11201", StraySymbol, 1, 3);
        fault("look-alikes", "llOl\n0010\n0111", StraySymbol, 1, 1);
        fault("three look-alikes", "lOIo\n0010\n0111", StraySymbol, 1, 1);
        fault("a row's start", "1abc\n0010\n0111", StraySymbol, 1, 2);
        fault("columns count characters", "██.█\r\n.█▓.\r\n.███", StraySymbol, 2, 3);
        fault("not UTF-8", "10\n0\xFF\n11", StraySymbol, 2, 2);
        fault("a word for a cell", "unknown,1,0,1\n0,0,1,0\n0,1,1,1", StraySymbol, 1, 1);
        fault("a word for one of two cells", "None,1\n0,0\n0,1", StraySymbol, 1, 1);
        fault("misspelt false", "true flase true\ntrue true false", StraySymbol, 1, 6);
        fault("a fraction", "0.5,1.0,0.0\n1.0,1.0,0.0\n1.0,0.0,0.0", StraySymbol, 1, 2);
        fault("a row in the title", "The top row is 1101\n0010\n0111", StraySymbol, 1, 1);
        fault("another board's row", "x.x\n0010\n0111", StraySymbol, 1, 1);
        fault("words below", "1101\n0010\nthe end", StraySymbol, 3, 1);
        fault("stray in a literal", "b = [[O, 1],\n [0, 1], [1, 1]]", StraySymbol, 1, 7);

        fault("short first row", "110\n0010\n0111", RowLength, 1, 4);
        fault("long row", "1101\n00100\n0111", RowLength, 2, 5);
        fault("short row in a lone line", "1101/001/0111", RowLength, 1, 9);
        fault("empty cells in every row", "1,,1\n,1,1\n1,1,", EmptyCell, 1, 3);
        fault("an empty cell first", ",1,0,1\n0,1,1,1", EmptyCell, 1, 1);
        fault("lost line ends", "110 001 011", UnclearRows, 1, 5);

        fault("size turned", "4 3\n1101\n0010\n0111", SizeMismatch, 1, 1);
        fault("side of an oblong", "Title\n3\n1101\n0010\n0111", SizeMismatch, 2, 1);
        fault("a row over a lone line", "10\n01/10", SizeMismatch, 1, 1);
        fault("size beyond any int", "99999999999999999999 2\n10\n01", TooLarge, 1, 1);

        fault("three blocks", "10\n01\n\n11\n00\n\n01\n01", SeveralBoards, 4, 1);
        fault("two judge tables", "2\n2 2\n10\n01\n2 2\n11\n00", SeveralBoards, 1, 1);
        fault("two literals", "a = [[1,0],[0,1]]\nb = [[1,1],[0,1]]", SeveralBoards, 2, 5);
        fault("a list of boards", "[[[1,0],[0,1]],[[1,1],[0,1]]]", SeveralBoards, 1, 18);
        fault("cut short", "[[1,0],\n [0,1],\n", UnclosedBracket, 1, 1);
        fault("a row after the literal", "[[1,0],[0,1]],\n[1,1]", RowOutside, 2, 2);
        fault("a row before the fence", "1O1\n```\n010\n011\n```", RowOutside, 1, 1);
        fault("a flat array", "int b[2][2] = {1, 0, 0, 1};", NoBoard);

        fault("unknown rule", "Flipwise rule=cross\n10\n01", UnknownRule, 1, 15);
        fault("unknown goal", "goal = of\n10\n01", UnknownGoal, 1, 8);
        fault("two dark symbols", ".-\n-.", WhichIsLit);

        fault("too wide", repeated("1", 1001), TooLarge, 1, 1001);
        fault("too high", repeated("1\n", 1001), TooLarge, 1001, 1);
        fault("far too high", repeated("1\n", 100'000), TooLarge);
        fault("too deep", repeated("[", 100'000), UnclosedBracket, 1, 1);
    }

    void namesCauseAndPlace()
    {
        QFETCH(QByteArray, text);
        QTEST(reading(text.toStdString()), "refusal");
    }

    void givesTheDetails()
    {
        const ReadError stray = readBoard("1,0,1\n1,NaN,0\n0,0,1").error();
        QCOMPARE(stray.text, "NaN");
        QCOMPARE(stray.symbols, (std::array<std::string, 2>{"0", "1"}));
        const ReadError length = readBoard("101\n10\n001").error();
        QCOMPARE(std::pair(length.found, length.expected), std::pair(2, 3));
        const ReadError size = readBoard("3x2\n101\n001").error();
        QCOMPARE(size.statedSize, (Size{3, 2}));
        QCOMPARE(size.actualSize, (Size{2, 3}));
        QCOMPARE(readBoard("10\n01\n\n11\n00\n\n01\n01").error().found, 3);
    }

    void theLimitIsTheCallers()
    {
        const ReadOptions window{.longestSide = maxPlayableSide};
        QVERIFY(readBoard(repeated(repeated("1", 100) + '\n', 100), window));
        QCOMPARE(readBoard(repeated("1", 101), window).error().expected, maxPlayableSide);
        QCOMPARE(readBoard(repeated("1\n", 101), window).error().expected, maxPlayableSide);
    }

    void noSlipOfOneKeyLosesOrChangesARow()
    {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const Board board = randomBoard({3 + random.below(3), 2 + random.below(5)}, random);
            const std::string separator = std::array{"", " ", ","}.at(round % 3);
            std::string text;
            for (const std::string &row : board.toRows()) {
                for (const char cell : row)
                    text += cell + separator;
                text += '\n';
            }
            for (std::size_t at = text.find_first_of("01"); at != std::string::npos;
                 at = text.find_first_of("01", at + 1)) {
                for (const char *slip : {"", "O", "l", "9", "00", "1q", "é"}) {
                    const std::string slipped = std::string(text).replace(at, 1, slip);
                    QVERIFY2(!readBoard(slipped), slipped.c_str());
                }
            }
        }
    }
};

FLIPWISE_TEST(BoardRefusalsTest)
#include "board_refusals_test.moc"
