#include "tests/support/suite.h"

#include "solver/trio/trio_solver.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/family.h"

using namespace flipwise;

class TrioObstaclesTest : public QObject
{
    Q_OBJECT

private slots:
    void holesAndLocksMatchBruteForce()
    {
        Random random(1);
        int unsolvable = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Size size{2 + random.below(3), 2 + random.below(3)};
            const Puzzle puzzle = test::withObstacles(size, random, random.below(25), random.below(70));
            Search search({});
            trio::solve(puzzle, search);
            const std::optional<int> minimum = test::bruteForceMinimum(puzzle);
            QCOMPARE(search.hasPlan(), minimum.has_value());
            unsolvable += !minimum;
            if (!minimum)
                continue;
            QVERIFY(search.isProved() && test::solves(puzzle, search.best().plan));
            QCOMPARE(search.best().count(), *minimum);
        }
        QVERIFY(unsolvable > 50 && unsolvable < 350);
    }
};

FLIPWISE_TEST(TrioObstaclesTest)
#include "trio_obstacles_test.moc"
