#include "solver/trio/judge_plans.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

std::vector<Board> randomTables(std::initializer_list<Size> sizes)
{
    Random random(1);
    std::vector<Board> tables;
    for (const Size size : sizes)
        tables.push_back(test::randomBoard(size, random));
    return tables;
}

} // namespace

class TrioJudgeTest : public QObject
{
    Q_OBJECT

private slots:
    void noTablesNeedNoPlans() { QVERIFY(trio::judgePlans({}).empty()); }

    void smallTablesGetTheirMinimumInNoTime()
    {
        const auto tables = randomTables({{2, 2}, {3, 2}, {100, 2}, {9, 9}, {14, 14}, {100, 14}});
        const std::vector<Plan> plans = trio::judgePlans(tables, 0ms);
        QCOMPARE(plans.size(), tables.size());
        for (std::size_t index = 0; index < tables.size(); ++index) {
            QVERIFY(test::solves(test::trioPuzzle(tables[index]), plans[index]));
            QCOMPARE(std::ssize(plans[index]), test::exactMinimum(tables[index]));
        }
    }

    void largeTablesGetGoodPlansInAnyTime()
    {
        const auto tables = randomTables({{20, 20}, {21, 100}, {30, 30}, {100, 45}, {100, 100}});
        const std::vector<Plan> hurried = trio::judgePlans(tables, 0ms);
        const std::vector<Plan> plans = trio::judgePlans(tables, 100ms);
        for (std::size_t index = 0; index < tables.size(); ++index) {
            QVERIFY(test::solves(test::trioPuzzle(tables[index]), hurried[index]));
            QVERIFY(test::solves(test::trioPuzzle(tables[index]), plans[index]));
            QVERIFY(std::ssize(hurried[index]) * 100 < tables[index].size().cellCount() * 28);
            QVERIFY(plans[index].size() <= hurried[index].size());
        }
    }
};

FLIPWISE_THREADED_TEST(TrioJudgeTest)
#include "trio_judge_test.moc"
