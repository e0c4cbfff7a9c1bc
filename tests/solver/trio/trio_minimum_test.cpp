#include "solver/solve.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

/// -1 unless the plan is a sorted set, solves the puzzle and is proved.
int provedMinimum(const Puzzle &puzzle)
{
    const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 1}});
    const bool isSound = answer && answer->isOptimal() && test::solves(puzzle, answer->plan)
                         && answer->plan == netPlan(answer->plan, 2);
    return isSound ? answer->count() : -1;
}

} // namespace

class TrioMinimumTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForceOnEveryShapeOfUpTo16Cells()
    {
        for (int rows = 2; rows <= 8; ++rows) {
            for (Size size{rows, 2}; size.cellCount() <= 16; ++size.columns) {
                const std::vector<int> minima = test::bruteForceMinima(Rule::Trio, size);
                for (const unsigned pattern : test::patternsToTry(size))
                    QCOMPARE(provedMinimum(test::trioPuzzle(test::boardFromBits(size, pattern))),
                             minima[pattern]);
            }
        }
    }

    void isTheSameTurnedMirroredOrTowardsTheOtherGoal()
    {
        Random random(1);
        for (const Size size : {Size{2, 100}, {7, 9}, {13, 40}, {16, 16}, {19, 21}, {25, 25}}) {
            for (const int percentLit : {5, 50, 85}) {
                const Board board = test::randomBoard(size, random, percentLit);
                const int minimum = provedMinimum(test::trioPuzzle(board));
                QVERIFY(minimum > 0);
                QCOMPARE(provedMinimum(test::trioPuzzle(board.mirrored())), minimum);
                QCOMPARE(provedMinimum(test::trioPuzzle(board.mirrored().transposed())), minimum);
                QCOMPARE(provedMinimum({{Rule::Trio}, Goal::On, board.inverted()}), minimum);
            }
        }
    }

    void widerProofsMatchTheProfileProgramme()
    {
        Random random(2);
        for (int percentLit = 5; percentLit < 100; percentLit += 15) {
            const Board board = test::randomBoard({19, 18}, random, percentLit);
            QCOMPARE(provedMinimum(test::trioPuzzle(board)), test::exactMinimum(board));
        }
    }

    void provesBoardsBeyondTheProfileProgramme()
    {
        Random random(3);
        QVERIFY(provedMinimum(test::trioPuzzle(test::randomBoard({30, 30}, random))) > 0);
        QCOMPARE(provedMinimum(test::trioPuzzle(Board({30, 30}, true))), 300);
    }

    void provesDrawnBoards()
    {
        const auto frame = [](int side, int inset) {
            return test::trioPuzzle(drawBoard({side, side}, [&](Cell cell) {
                return std::min({cell.row, cell.column, side - 1 - cell.row, side - 1 - cell.column})
                       == inset;
            }));
        };
        QCOMPARE(provedMinimum(frame(30, 0)), 108);
        QCOMPARE(provedMinimum(frame(30, 2)), 92);
        QCOMPARE(provedMinimum(frame(100, 0)), 388);
        const auto isInBlock = [](Cell cell) { return (cell.row / 2 + cell.column / 2) % 2 == 0; };
        QCOMPARE(provedMinimum(test::trioPuzzle(drawBoard({26, 26}, isInBlock))), 170);
    }

    void provesAFewMovesOnALargeBoard()
    {
        Puzzle puzzle = test::trioPuzzle(Board({100, 90}));
        QCOMPARE(provedMinimum(puzzle), 0);
        // A lone cell takes three moves where there is no room to share them.
        for (const Cell cell : {Cell{0, 0}, {50, 44}, {99, 20}})
            puzzle.board.flip(cell);
        QCOMPARE(provedMinimum(puzzle), 9);
    }

    void aKnownShortestPlanIsProvedAndKept()
    {
        for (const Size size : {Size{6, 8}, {18, 20}}) {
            const Puzzle puzzle = test::randomTrio(size);
            const Plan plan =
                trio::shortestPlan(puzzle.board.transposed(), test::untimed(), 7)->transposed().toPlan();
            const Answer answer = solve(puzzle, {Solution{plan}, {.time = std::nullopt}});
            QVERIFY(answer->isOptimal());
            QCOMPARE(answer->plan, plan);
        }
    }

    void aKnownBoundIsKeptAndRoundedToItsParity()
    {
        const Puzzle puzzle = test::randomTrio({26, 18});
        const int minimum = test::exactMinimum(puzzle.board);
        const Solution known{solve(puzzle, {.limits = {.time = 0ms}})->plan, minimum - 1};
        QCOMPARE(solve(puzzle, {known, {.time = 0ms}})->lowerBound, minimum);
    }

    void littleMemoryEndsTheSearchWithATrueBound()
    {
        const Puzzle puzzle = test::randomTrio({50, 18});
        const int minimum = test::exactMinimum(puzzle.board);
        for (const std::size_t kibibytes : {0, 16, 300, 4000}) {
            const Answer answer =
                solve(puzzle, {.limits = {.time = std::nullopt, .memoryBytes = kibibytes << 10U}});
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->lowerBound <= minimum);
            QVERIFY(kibibytes < 4000 || answer->isOptimal());
        }
    }
};

FLIPWISE_TEST(TrioMinimumTest)
#include "trio_minimum_test.moc"
