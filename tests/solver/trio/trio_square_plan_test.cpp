#include "solver/trio/profile.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

#include <utility>

using namespace flipwise;
using namespace flipwise::trio;

class TrioSquarePlanTest : public QObject
{
    Q_OBJECT

private slots:
    void holdsAnySetOfMoves()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Size size{2 + random.below(6), 2 + random.below(6)};
            Plan moves = Puzzle{{Rule::Trio}, Goal::Off, Board(size)}.moves();
            std::erase_if(moves, [&](Move) { return random.below(2) == 0; });

            const SquarePlan plan(size, moves);
            QCOMPARE(plan.toPlan(), moves);
            QCOMPARE(plan.moveCount(), std::ssize(moves));
            QCOMPARE(plan.effect(), test::trioPuzzle(Board(size)).after(moves).board);
            QCOMPARE(plan.transposed().effect(), plan.effect().transposed());
        }
    }

    void theGreedyPlanClearsTheBoard()
    {
        Random random(2);
        for (int trial = 0; trial < 200; ++trial) {
            const Size size{2 + random.below(12), 2 + random.below(12)};
            const Board wrong = test::randomBoard(size, random, random.below(101));
            QCOMPARE(SquarePlan::greedy(wrong).effect(), wrong);
        }
    }

    void polishingKeepsAPlanAndNeverLengthensIt()
    {
        Random random(3);
        for (const Size size : {Size{3, 60}, {31, 17}, {45, 45}}) {
            const Board wrong = test::randomBoard(size, random);
            SquarePlan plan = SquarePlan::greedy(wrong);
            const int first = plan.moveCount();
            for (int width = 2; width <= 12; ++width) {
                const int before = plan.moveCount();
                polish(plan, wrong, width, random, test::untimed());
                QCOMPARE(plan.effect(), wrong);
                QVERIFY(plan.moveCount() <= before);
            }
            QVERIFY(plan.moveCount() < first);
        }
    }

    void polishingSolvesABoardThatFitsOneStrip()
    {
        Random random(4);
        const Board wrong = test::randomBoard({30, 9}, random);
        SquarePlan plan = SquarePlan::greedy(wrong).transposed();
        polish(plan, wrong.transposed(), 9, random, test::untimed());
        QCOMPARE(plan.moveCount(), test::exactMinimum(wrong));
    }
};

FLIPWISE_TEST(TrioSquarePlanTest)
#include "trio_square_plan_test.moc"
