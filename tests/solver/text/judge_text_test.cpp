#include "tests/solver/text/reading.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace flipwise::test;

class JudgeTextTest : public QObject
{
    Q_OBJECT

    static ReadResult<std::vector<Board>> tablesIn(std::string_view text)
    {
        return readJudgeTables(fromUtf8(text));
    }

    static QString refusalOf(std::string_view text)
    {
        const auto tables = tablesIn(text);
        return tables ? QString() : refusal(tables.error());
    }

private slots:
    void readsTables()
    {
        const std::vector tables{Board::fromRows({"110", "001"}), Board::fromRows({"00", "01"})};
        QCOMPARE(tablesIn("2\n2 3\n110\n001\n2 2\n00\n01\n").value(), tables);
        QCOMPARE(tablesIn("\uFEFF2\r\n\r\n2 3 \r\n1 1 0\r\n0 0 1\r\n\r\n2 2\r\n00\r\n01").value(), tables);
    }

    void refusesWithCauseAndPlace()
    {
        QCOMPARE(refusalOf(" \n"), refusal(Cause::NoBoard));
        QCOMPARE(refusalOf("many"), refusal(Cause::NumberExpected, 1, 1));
        QCOMPARE(refusalOf("5001"), refusal(Cause::NumberExpected, 1, 1));
        QCOMPARE(refusalOf("1\n1 2\n10"), refusal(Cause::NumberExpected, 2, 1));
        QCOMPARE(refusalOf("1\n2 101\n"), refusal(Cause::NumberExpected, 2, 3));
        QCOMPARE(refusalOf("1\n2 2\n10\n02"), refusal(Cause::StraySymbol, 4, 2));
        QCOMPARE(refusalOf("1\n2 2\n1\n01"), refusal(Cause::RowLength, 3, 2));
        QCOMPARE(refusalOf("2\n2 2\n10\n01\n"), refusal(Cause::EndsEarly, 5, 1));
        QCOMPARE(refusalOf("1\n2 2\n10\n01\n11"), refusal(Cause::TextAfterEnd, 5, 1));
    }

    void takesTwentyThousandCellsAndNoMore()
    {
        const std::string largest = "100 100\n" + (QByteArray(100, '1') + '\n').repeated(100).toStdString();
        QCOMPARE(tablesIn("2\n" + largest + largest)->size(), 2U);
        QCOMPARE(tablesIn("3\n" + largest + largest + "2 2\n10\n01").error().cause, Cause::TooManyCells);
    }

    void writesTheCellsOfEachMove()
    {
        QCOMPARE(writeJudgePlan({2, 3}, {}), "0\n");
        const Layout layout({Rule::Trio}, {2, 3});
        const std::array moves{layout.moveAt({{0, 0}}), layout.moveAt({{1, 2}, Turn::UpLeft})};
        QCOMPARE(writeJudgePlan({2, 3}, moves), "2\n1 1 1 2 2 1\n1 3 2 2 2 3\n");
    }
};

FLIPWISE_TEST(JudgeTextTest)
#include "judge_text_test.moc"
