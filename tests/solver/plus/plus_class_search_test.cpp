#include "solver/plus/class_search.h"
#include "solver/plus/colour_walk.h"
#include "solver/plus/plus_system.h"
#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace flipwise;
using namespace flipwise::plus;
using namespace std::chrono_literals;

namespace {

constexpr std::size_t plentyOfBytes = Limits().memoryBytes;

Budget unlimited()
{
    return Budget({.time = std::nullopt}, {});
}

Puzzle scrambled(Size size, Random &random, int percentTapped = 50)
{
    return test::scrambledPuzzle(Rule::Plus, Goal::Off, size, random, percentTapped);
}

/// One class is far lighter than chance allows, so its best choice needs partners that no list holds.
Puzzle lopsided(Size size, Random &random)
{
    Puzzle puzzle{{Rule::Plus}, Goal::Off, Board(size)};
    for (const Cell cell : test::randomBoard(size, random).litCells()) {
        if (cell.row % 2 + cell.column % 2 > 0)
            puzzle.apply(puzzle.layout().moveAt({cell}));
    }
    return puzzle;
}

/// Its own mirror image, from left to right.
Puzzle symmetric(Size size, Random &random)
{
    Puzzle puzzle = scrambled(size, random);
    for (const Cell cell : puzzle.board.mirrored().litCells())
        puzzle.board.flip(cell);
    return puzzle;
}

std::vector<Puzzle> assortedPuzzles(Size size, Random &random)
{
    return {scrambled(size, random), scrambled(size, random), scrambled(size, random, 35),
            lopsided(size, random),  symmetric(size, random), Puzzle{{Rule::Plus}, Goal::On, Board(size)}};
}

SolutionSpace spaceOf(const Puzzle &puzzle)
{
    const System system(puzzle.size());
    return {*system.solve(puzzle.wrongCells()), system.quietTopRows()};
}

int fewestByOneTransform(const Puzzle &puzzle)
{
    const TapCount count = spaceOf(puzzle).tapCount();
    return lightest(count, count.cells, unlimited())->taps;
}

/// Also on nullities that solve() leaves to one transform.
Solution solvedByClasses(const Puzzle &puzzle, std::size_t memoryBytes)
{
    const System system(puzzle.size());
    Search search({.limits = {.time = std::nullopt, .memoryBytes = memoryBytes}});
    BestPlan best(search, *system.solve(puzzle.wrongCells()));
    searchByClasses(system.quietTopRows(), best);
    best.publish();
    return search.best();
}

void checkAgainstOneTransform(const Puzzle &puzzle, std::initializer_list<std::size_t> memories)
{
    const int fewest = fewestByOneTransform(puzzle);
    for (const std::size_t memoryBytes : memories) {
        const Solution solution = solvedByClasses(puzzle, memoryBytes);
        QVERIFY(test::solves(puzzle, solution.plan));
        QCOMPARE(solution.count(), fewest);
        QCOMPARE(solution.lowerBound, fewest);
    }
}

} // namespace

class PlusClassSearchTest : public QObject
{
    Q_OBJECT

private slots:
    // Little memory makes the lists short or empty, and the floors coarse.
    void matchesOneTransformOnEverySmallShape()
    {
        Random random(1);
        for (int rows = 1; rows <= 20; ++rows) {
            for (int columns = 1; columns <= 20; ++columns) {
                if (System({rows, columns}).nullity() == 0)
                    continue;
                for (const Puzzle &puzzle : assortedPuzzles({rows, columns}, random))
                    checkAgainstOneTransform(puzzle, {plentyOfBytes, 500, 0});
            }
        }
    }

    void matchesOneTransformOnLargerShapes()
    {
        Random random(2);
        for (const Size size : {Size{30, 30}, {32, 65}, {47, 23}, {59, 39}, {62, 62}, {119, 95}}) {
            for (const Puzzle &puzzle : assortedPuzzles(size, random))
                checkAgainstOneTransform(puzzle, {plentyOfBytes, 4000});
        }
    }

    void theSidesOfBothColoursAddUpToTheWholeBoard()
    {
        Random random(3);
        for (const Size size : {Size{79, 79}, {95, 95}, {63, 95}, {62, 64}}) {
            const SolutionSpace space = spaceOf(scrambled(size, random));
            const std::vector<Colour> colours = splitByColour(space, unlimited());
            for (const int index : {0, 1}) {
                const Colour &own = colours[index];
                const Colour &other = colours[1 - index];
                QCOMPARE(own.sides[0].dimension + own.sides[1].dimension, space.dimension);
                const auto low = static_cast<Choice>(random.next() % own.sides[0].choiceCount());
                const auto high = static_cast<Choice>(random.next() % own.sides[1].choiceCount());
                const ChoicePair pair = onSide(0, low) | onSide(1, high);
                const ChoicePair seen = own.toOther(pair);

                const int taps = space.taps(own.toPatterns(pair)).litCount();
                QCOMPARE(tapsOf(own.sides[0], low) + tapsOf(own.sides[1], high)
                             + tapsOf(other.sides[0], sideOf(seen, 0))
                             + tapsOf(other.sides[1], sideOf(seen, 1)),
                         taps);
                QCOMPARE(tapsOf(own.wholeBoardWith(0, low, other), high), taps);
                QCOMPARE(tapsOf(own.wholeBoardWith(1, high, other), low), taps);
            }
        }
    }

    void listsAreCompleteAndFloorsAreLowerBounds()
    {
        Random random(4);
        const Budget budget = unlimited();
        // The second has taps too far apart for a byte.
        for (const Puzzle &puzzle : {scrambled({64, 64}, random), scrambled({92, 92}, random, 3)}) {
            const TapCount count = splitByColour(spaceOf(puzzle), budget).front().sides[0];
            const LightList list(count, 4096, budget, {});
            const FloorTable floors(list, count.dimension, 256, budget);
            QVERIFY(!list.tapCounts().empty());
            for (Choice choice = 0; choice < count.choiceCount(); ++choice) {
                const int taps = tapsOf(count, choice);
                QVERIFY(list.least() <= floors(choice) && floors(choice) <= taps);
                QCOMPARE(std::ranges::count(list.withTaps(taps), choice), taps <= list.cutoff() ? 1 : 0);
            }
        }
    }

    void batchesHoldEachPairOfALevelOnce()
    {
        Random random(8);
        const Budget budget = unlimited();
        const Colour colour = splitByColour(spaceOf(scrambled({61, 61}, random)), budget).front();
        const LightList low(colour.sides[0], plentyOfBytes, budget, {});
        const LightList high(colour.sides[1], plentyOfBytes, budget, {});
        QVERIFY(batchesOf(low, high, low.tapCounts().back() + high.tapCounts().back()).size() > 4);

        // The number of pairs, and a sum over them that any one left out or repeated would change.
        using Tally = std::array<std::uint64_t, 2>;
        const auto addPairs = [](Tally &tally, const Batch &batch) {
            tally[0] += batch[0].size() * batch[1].size();
            tally[1] += std::accumulate(batch[0].begin(), batch[0].end(), std::uint64_t{0})
                        * std::accumulate(batch[1].begin(), batch[1].end(), std::uint64_t{0});
        };
        for (int level = low.least() + high.least(); level <= low.cutoff() + high.cutoff(); ++level) {
            Tally whole{};
            for (const int taps : low.tapCounts())
                addPairs(whole, {low.withTaps(taps), high.withTaps(level - taps)});
            Tally batched{};
            for (const Batch &batch : batchesOf(low, high, level))
                addPairs(batched, batch);
            QCOMPARE(batched, whole);
        }
    }

    // A dark board has many shortest plans, as it is symmetric.
    void anyNumberOfThreadsGivesTheSamePlan()
    {
        Random random(5);
        for (const Puzzle &puzzle :
             {Puzzle{{Rule::Plus}, Goal::On, Board({47, 95})}, scrambled({47, 95}, random)}) {
            const Answer alone = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 1}});
            QVERIFY(alone->isOptimal());
            QCOMPARE(*solve(puzzle, {.limits = {.time = std::nullopt, .threads = 5}}), *alone);
        }
    }

    void aSearchThatIsCutShortHasATrueBound()
    {
        Random random(6);
        const Puzzle puzzle = scrambled({61, 61}, random);
        const int fewest = solve(puzzle, {.limits = {.time = std::nullopt}})->count();
        for (const auto time : {0ms, 1ms, 2ms, 3ms, 4ms, 6ms, 8ms, 16ms, 32ms, 64ms}) {
            const Answer answer = solve(puzzle, {.limits = {.time = time}});
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->lowerBound > 0 && answer->lowerBound <= fewest);
            QCOMPARE(answer->lowerBound % 2, fewest % 2);
        }
    }

    void aLongProofReportsProgressAndCanBeStopped()
    {
        Random random(7);
        const Puzzle puzzle = scrambled({55, 71}, random);
        std::stop_source stop;
        Progress last;
        const auto onProgress = [&](const Progress &progress) {
            last = progress;
            if (progress.fraction)
                stop.request_stop();
        };
        const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 2},
                                             .stop = stop.get_token(),
                                             .onProgress = onProgress});
        QVERIFY(last.fraction >= 0.0 && last.fraction <= 1.0);
        QVERIFY(test::solves(puzzle, last.best.plan));
        QVERIFY(test::solves(puzzle, answer->plan));
        QVERIFY(answer->count() <= last.best.count());
        QVERIFY(answer->lowerBound >= last.best.lowerBound);
    }
};

FLIPWISE_THREADED_TEST(PlusClassSearchTest)
#include "plus_class_search_test.moc"
