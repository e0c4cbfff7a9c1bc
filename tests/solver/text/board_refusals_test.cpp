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
        fault("stray in the first row", "1201\n0010\n0111", MoreStates, 1, 2);
        fault("stray in the only row", "11201", MoreStates, 1, 3);
        fault("look-alikes", "llOl\n0010\n0111", StraySymbol, 1, 1);
        fault("three look-alikes", "lOIo\n0010\n0111", StraySymbol, 1, 1);
        fault("a row's start", "1abc\n0010\n0111", StraySymbol, 1, 2);
        fault("columns count characters", "██.█\r\n.█▓.\r\n.███", WhichSymbols, 2, 3);
        fault("a control character", "10\n0\a\n11", StraySymbol, 2, 2);
        fault("a word for a cell", "unknown,1,0,1\n0,0,1,0\n0,1,1,1", StraySymbol, 1, 1);
        fault("a word for one of two cells", "None,1\n0,0\n0,1", StraySymbol, 1, 1);
        fault("misspelt false", "true flase true\ntrue true false", StraySymbol, 1, 6);
        fault("misspelt yes", "yse yes no yes\nno no yes no\nno yes yes yes", StraySymbol, 1, 1);
        fault("a fraction", "0.5,1.0,0.0\n1.0,1.0,0.0\n1.0,0.0,0.0", StraySymbol, 1, 2);
        fault("a row in the title", "The top row is 1101\n0010\n0111", StraySymbol, 1, 1);
        fault("another board's row", "x.x\n0010\n0111", StraySymbol, 1, 1);
        fault("words below", "1101\n0010\nthe end", StraySymbol, 3, 1);
        fault("stray in a literal", "b = [[O, 1],\n [0, 1], [1, 1]]", StraySymbol, 1, 7);

        fault("short first row", "110\n0010\n0111", RowLength, 1, 4);
        fault("long row", "1101\n00100\n0111", RowLength, 2, 5);
        fault("short numbered row", "Row 1: 011\nRow 2: 01\nRow 3: 001\n\n11\n01", RowLength, 2, 10);
        fault("short row in a lone line", "1101/001/0111", RowLength, 1, 9);
        fault("empty cells in every row", "1,,1\n,1,1\n1,1,", EmptyCell, 1, 3);
        fault("an empty column", "1,,0\n0,,1", EmptyCell, 1, 3);
        fault("an empty cell first", ",1,0,1\n0,1,1,1", EmptyCell, 1, 1);
        fault("dark cells left blank", "1,,1\n,,\n1,,1", EmptyCell, 1, 3);
        fault("a dark row left blank", "x\tx\n\t\nx\tx", EmptyCell, 2, 1);
        fault("blanks among labels", ",A,B\n1,1,1\n2,1,", EmptyCell, 3, 5);
        fault("a blank column with a label", ",A,B,C\n1,1,0,\n2,0,1,", EmptyCell, 2, 6);
        fault("gaps", "#. #\n.# #\n# ..", Spaces, 1, 3);
        fault("spaces for dark", "# #\n # \n# #", Spaces, 2, 1);
        fault("gaps in spaced rows", "1 0   1\n1 1 0", Spaces, 1, 4);
        fault("a diamond", " #\n#.#\n #", Spaces, 1, 1);
        fault("stairs", "10 \n 01", Spaces, 2, 1);
        fault("lost line ends", "110 001 011", WhichSize, 1, 1);
        fault("a flat square", "1,0,1,1,0,0,0,1,1", WhichSize, 1, 1);
        fault("a flat oblong", "10110010001110100011", WhichSize, 1, 1);
        fault("a flat column", repeated("1\n0\n", 6), WhichSize, 1, 1);
        fault("positions in one line", "(0,0),(1,1),(0,1)", Positions, 1, 2);
        fault("positions", "[(0,0),(1,1),(0,1)]", Positions, 1, 3);
        fault("positions in lines", "(1, 0)\n(1, 1)", Positions, 1, 2);
        fault("positions in a list", "lit = [[0, 4], [12, 3], [2, 2]]", Positions, 1, 9);
        fault("positions under a head", "row,col\n0,1\n1,1", Positions, 2, 1);
        fault("positions that count", "1,1\n2,0\n3,1", Positions, 1, 1);
        fault("an empty last cell", "1,0,\n0,1,1", EmptyCell, 1, 5);
        fault("three states", "222\n012\n201", MoreStates, 1, 1);
        fault("three states, two in the last row", "102\n210\n112", MoreStates, 1, 3);
        fault("above the states", "colors=3\n012\n231", MoreStates, 3, 2);
        fault("symbols for three states", "colors=3\n#.\n.#", WhichSymbols, 2, 1);

        fault("size turned", "4 3\n1101\n0010\n0111", SizeMismatch, 1, 1);
        fault("side of an oblong", "Title\n3\n1101\n0010\n0111", SizeMismatch, 2, 1);
        fault("a row over a lone line", "10\n01/10", SizeMismatch, 1, 1);
        fault("size beyond any int", "99999999999999999999 2\n10\n01", TooLarge, 1, 1);

        fault("a table too few", "3\n2 2\n10\n01\n2 2\n11\n00", CountMismatch, 1, 1);
        fault("a count that does not divide", "2\n101\n010\n111", SizeMismatch, 1, 1);
        fault("a short row in the second board", "101\n010\n\n00\n111", RowLength, 4, 3);
        fault("too many boards", repeated("10/01\n", 10'001), TooManyBoards);
        fault("cut short", "[[1,0],\n [0,1],\n", UnclosedBracket, 1, 1);
        fault("a row after the literal", "[[1,0],[0,1]],\n[1,1]", RowOutside, 2, 2);
        fault("a row before the fence", "1O1\n```\n010\n011\n```", StraySymbol, 1, 2);
        fault("stray brackets", "int b[4][2] = {{1,1},{0,1}},{{1,0},{1,1}};", SizeMismatch, 1, 5);
        fault("a size in words", "Size: 3x3\n101\n010", SizeMismatch, 1, 1);
        fault("a size in a title", "5x5 puzzle\n101\n010\n111", SizeMismatch, 1, 1);
        fault("a size in a later title", "101\n010\n\nLevel 2 (3 × 3)\n101\n010", SizeMismatch, 4, 10);
        fault("two heights", "101\n010\n\n111\n000\n101", WhichGaps, 4, 1);
        fault("a first row that counts", "0 1 2\n1 0 1\n1 1 0", MayBeLabels, 1, 5);
        fault("a first column that counts", "0 1 1\n1 0 1\n2 1 0", MayBeLabels, 3, 1);
        fault("a first row that counts from 1", "states=3\n1 2 3\n1 1 2", MoreStates, 2, 5);
        fault("colours", "RGB\nGRR\nBBG", WhichSymbols, 1, 1);
        fault("colours in every row", "RGB\nGBR\nBRG", WhichSymbols);
        fault("a machine", "[.##.] (3) (1,3) (2) {3,5,4,7}", NoBoard);
        fault("markup", "<cube side=\"1\"><on>1</on></cube>", NoBoard);

        fault("unknown rule", "Flipwise rule=cross\n10\n01", BadSetting, 1, 10);
        fault("unknown goal", "goal = of\n10\n01", BadSetting, 1, 1);
        fault("a goal in other words", "Goal: no light on\n10\n01", BadSetting, 1, 1);
        fault("wrap one way", "wrap: rows\n10\n01", BadSetting, 1, 1);
        fault("locks", "Hard\nlocked: 1,2\n10\n01", BadSetting, 2, 1);
        fault("unknown name", "Hard\nlevel=3 warp=true\n10\n01", UnknownName, 2, 9);
        fault("misspelt name", "colurs = 3\n10\n01", UnknownName, 1, 1);
        fault("a name in another script", "颜色=3\n10\n01", UnknownName, 1, 1);
        fault("a name that only starts well", "goal_state=off\n10\n01", UnknownName, 1, 1);
        fault("unknown name below", "10\n01\n\nk=3", UnknownName, 4, 1);
        fault("unknown word in the header", "Flipwise rule=plus goal=on hex\n10\n01", BadSetting, 1, 20);
        fault("a legend that turns the digits", "0: on, 1: off\n10\n01", MayBeSetting, 1, 1);
        fault("a legend of the dark symbol", "X = off\nX.\nXX", MayBeSetting, 1, 1);
        fault("a name alone", "Wrap\n10\n01", MayBeSetting, 1, 1);
        fault("a goal in a sentence", "Goal: light the dark cells\n10\n01", BadSetting, 1, 1);
        fault("a goal with more", "Goal: all on, but for the corners\n10\n01", BadSetting, 1, 1);
        fault("a rule with more", "Rule: plus with diagonals\n10\n01", BadSetting, 1, 1);
        fault("two goals", "goal=on\ntarget=off\n10\n01", StatedTwice, 2, 1);
        fault("a sentence on wrap", "Edges don't wrap\n10\n01", MayBeSetting, 1, 13);
        fault("a title with a number", "Level 5 Colors\n10\n01", MayBeSetting, 1, 9);
        fault("a title in code", "b = [[1,0], # on a torus\n[0,1]]", MayBeSetting, 1, 20);
        fault("a key in code", "x = {stateCount: 3, start: [[1,0],[0,1]]}", UnknownName, 1, 6);
        fault("a key of YAML", "warp: true\n10\n01", UnknownName, 1, 1);
        fault("switches without their rule", "1001\nA: 1 2\nB: 2 3", BadSwitch, 2, 1);
        fault("numbers of two digits", "10,1\n0,11", RowLength, 1, 1);
        fault("a list that code cuts", "b = array([1,0,1,0,1,1]).reshape(2, 3)", MayBeSetting, 1, 26);
        fault("no such lamp", "rule=switches\n101\nA: 1 4", NoSuchLamp, 3, 6);
        fault("a garbled switch", "rule=switches\n101\nA: 1\nB 2 3", BadSwitch, 4, 1);
        fault("a lamp named twice", "rule=switches\n101\nA: 1\nB: 2 2", Flawed, 4, 1);
        fault("whose setting", "10\n01\nwrap=true\n\n11\n01\nwrap=false", SettingBelow, 7, 1);
        fault("custom without a shape", "rule=custom\n10\n01", NoShape, 2, 1);
        fault("too many states", "states=10\n10\n01", Flawed, 2, 1);
        fault("two dark symbols", ".-\n-.", WhichIsLit);

        fault("too wide", repeated("1", 1001), TooLarge, 1, 1);
        fault("too high", repeated("1\n", 1001), TooLarge, 1, 1);
        fault("far too high", repeated("1\n", 500'001), TooLarge);
        fault("endless names", "10\n01\n\n" + repeated("ab=", 20'000), NoBoard);
        fault("too deep", repeated("[", 100'000), UnclosedBracket, 1, 1);
    }

    void namesCauseAndPlace()
    {
        QFETCH(QByteArray, text);
        QTEST(reading(text.toStdString()), "refusal");
    }

    void givesTheDetails()
    {
        const ReadError stray = boardsIn("1,0,1\n1,NaN,0\n0,0,1").error();
        QVERIFY(stray.text == U"NaN");
        QVERIFY(stray.symbols == U"01");
        const ReadError length = boardsIn("101\n10\n001").error();
        QCOMPARE(std::pair(length.found, length.expected), std::pair(2, 3));
        const ReadError size = boardsIn("3x2\n101\n001").error();
        QCOMPARE(size.statedSize, (Size{3, 2}));
        QCOMPARE(size.actualSize, (Size{2, 3}));
        QCOMPARE(boardsIn("120\n041").error().found, 4);
        QCOMPARE(boardsIn(repeated("10", 15)).error().statedSize, (Size{5, 6}));
    }

    void theLimitIsTheCallers()
    {
        const ReadOptions window{.isForPlay = true};
        QVERIFY(boardsIn(repeated(repeated("1", 100) + '\n', 100), window));
        QCOMPARE(boardsIn(repeated(repeated("1", 101) + '\n', 2), window).error().expected, maxPlayableSide);
        QCOMPARE(boardsIn(repeated("1\n", 101), window).error().expected, maxPlayableSide);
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
                    QVERIFY2(!boardsIn(slipped), slipped.c_str());
                }
            }
        }
    }
};

FLIPWISE_TEST(BoardRefusalsTest)
#include "board_refusals_test.moc"
