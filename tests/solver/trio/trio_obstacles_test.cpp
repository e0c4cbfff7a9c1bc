#include "tests/support/suite.h"

#include "solver/solve.h"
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

    void wideBoardsAreProvedFromAnyFirstPlan()
    {
        Random random(2);
        for (const Size size : {Size{15, 17}, {17, 14}, {30, 34}}) {
            const Puzzle puzzle = test::madeSolvable(test::withObstacles(size, random, 8, 20), random);
            const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 1}});
            QVERIFY(answer->isOptimal() && test::solves(puzzle, answer->plan));
            if (size.columns < 20)
                QCOMPARE(answer->count(), test::exactMinimum(trio::Field(puzzle)));
        }
    }

    void aPlanTooLongForAByteIsProved()
    {
        Random random(3);
        const Puzzle puzzle = test::madeSolvable(test::withObstacles({100, 12}, random, 5, 50), random);
        const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 1}});
        QVERIFY(answer->isOptimal() && test::solves(puzzle, answer->plan));
        QVERIFY(answer->count() > 255);
    }
};

FLIPWISE_TEST(TrioObstaclesTest)
#include "trio_obstacles_test.moc"
