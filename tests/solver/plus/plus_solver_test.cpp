#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;

namespace {

Puzzle scrambledForOn(Size size, Random &random, int percentTapped = 50)
{
    return test::scrambledPuzzle(Rule::Plus, Goal::On, size, random, percentTapped);
}

/// The proved minimum, or -1 if the answer is anything else.
int minimumOf(const Board &board)
{
    const Puzzle puzzle{{Rule::Plus}, Goal::On, board};
    const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt}});
    const bool isSound = answer && answer->isOptimal() && test::solves(puzzle, answer->plan)
                         && answer->plan == netPlan(answer->plan, 2);
    return isSound ? answer->count() : -1;
}

} // namespace

class PlusSolverTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesBruteForceOnEveryShapeOfUpTo16Cells()
    {
        for (int rows = 1; rows <= 16; ++rows) {
            for (int columns = 1; rows * columns <= 16; ++columns) {
                const std::vector<int> minima = test::bruteForceMinima(Rule::Plus, {rows, columns});
                for (const unsigned bits : test::patternsToTry({rows, columns})) {
                    const Puzzle puzzle{{Rule::Plus}, Goal::Off, test::boardFromBits({rows, columns}, bits)};
                    const Answer answer = solve(puzzle);
                    QCOMPARE(answer ? answer->count() : -1, minima[bits]);
                    QVERIFY(answer ? answer->isOptimal() && test::solves(puzzle, answer->plan)
                                   : test::refutes(puzzle, answer.error()));
                }
            }
        }
    }

    // The terms are by Eric Weisstein, Les Reid and Max Alekseyev.
    void lightsDarkSquaresAsInOeisA075464()
    {
        constexpr std::array terms{1,    4,    5,   4,    15,   28,   33,   40,   25,   44,  55,
                                   72,   105,  56,  117,  104,  147,  188,  141,  224,  245, 276,
                                   231,  270,  353, 356,  405,  416,  345,  376,  553,  428, 469,
                                   520,  563,  600, 761,  772,  561,  696,  891,  940,  953, 772,
                                   1069, 1188, 971, 1096, 1165, 1220, 1317, 1256, 1487, 1400};
        int side = 0;
        for (const int fewest : terms) {
            ++side;
            QCOMPARE(minimumOf(Board({side, side})), fewest);
        }
    }

    // William Boyles found the hardest boards of these sizes.
    void noBoardIsHarderThanTheHardestKnown()
    {
        Random random(1);
        for (const auto &[side, most] : {std::pair{4, 7}, {5, 15}, {9, 37}}) {
            for (int round = 0; round < 400; ++round) {
                const int minimum = minimumOf(scrambledForOn({side, side}, random).board);
                QVERIFY(minimum >= 0 && minimum <= most);
            }
        }
    }

    void turningAndMirroringKeepTheMinimum()
    {
        Random random(2);
        for (const Size size :
             {Size{1, 98}, {19, 19}, {30, 30}, {23, 47}, {35, 27}, {32, 65}, {39, 39}, {100, 100}}) {
            for (const int percentTapped : {3, 40, 50}) {
                const Board board = scrambledForOn(size, random, percentTapped).board;
                const int minimum = minimumOf(board);
                QVERIFY(minimum >= 0);
                QCOMPARE(minimumOf(board.transposed()), minimum);
                QCOMPARE(minimumOf(board.mirrored()), minimum);
            }
        }
    }

    void aSolvedBoardNeedsNoTapsAtAnyNullity()
    {
        for (const int side : {5, 39, 79, 159})
            QCOMPARE(minimumOf(Board({side, side}, true)), 0);
    }

    void findsALightScrambleWhereNoProofIsInReach()
    {
        Random random(3);
        Puzzle puzzle{{Rule::Plus}, Goal::Off, Board({123, 123})};
        constexpr int taps = 1200;
        for (int tap = 0; tap < taps; ++tap)
            puzzle.apply(Move{random.below(puzzle.size().cellCount())});

        std::stop_source stop;
        const auto stopOnceGood = [&](const Progress &progress) {
            if (progress.best.count() <= taps)
                stop.request_stop();
        };
        const Answer answer = solve(
            puzzle, {.limits = {.time = std::nullopt}, .stop = stop.get_token(), .onProgress = stopOnceGood});
        QVERIFY(test::solves(puzzle, answer->plan));
        QVERIFY(answer->count() <= taps);
        QVERIFY(answer->lowerBound >= puzzle.board.litCount() / 5 && answer->lowerBound <= answer->count());
        QCOMPARE(answer->lowerBound % 2, answer->count() % 2);
    }

    void theLargestBoardsGetAPlanInNoTime()
    {
        for (const Size size : {Size{maxSide, maxSide}, {991, 991}, {1, maxSide}, {maxSide, 2}}) {
            // Every dark board can be lit.
            const Puzzle puzzle{{Rule::Plus}, Goal::On, Board(size)};
            const Answer answer = solve(puzzle, {.limits = {.time = std::chrono::milliseconds(0)}});
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->lowerBound > 0 && answer->lowerBound <= answer->count());
        }
    }

    void aKnownPlanStaysUnlessThereIsAShorterOne()
    {
        Random random(4);
        for (const Size size : {Size{5, 5}, {30, 30}}) {
            const Puzzle puzzle{{Rule::Plus}, Goal::On, Board(size)};
            // The board is symmetric, so the mirror image of a shortest plan is one too.
            Plan mirrored = solve(puzzle)->plan;
            for (Move &move : mirrored) {
                const Cell cell = puzzle.layout().spotOf(move).cell;
                move = test::moveAt(puzzle, {cell.row, size.columns - 1 - cell.column});
            }
            const Solution known{netPlan(mirrored, 2), 0};
            QCOMPARE(*solve(puzzle, {.known = known}), (Solution{known.plan, known.count()}));

            const Puzzle other = scrambledForOn(size, random);
            const Answer hasty = solve(other, {.limits = {.time = std::chrono::milliseconds(0)}});
            QCOMPARE(solve(other, {.known = *hasty})->count(), minimumOf(other.board));
        }
    }
};

FLIPWISE_TEST(PlusSolverTest)
#include "plus_solver_test.moc"
