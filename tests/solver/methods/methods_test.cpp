#include "solver/methods/reasoning.h"
#include "solver/methods/run_method.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace flipwise;

namespace {

template <typename Failure>
std::optional<Failure> failureOf(const MethodResult &result)
{
    if (result || !std::holds_alternative<Failure>(result.error()))
        return std::nullopt;
    return std::get<Failure>(result.error());
}

Puzzle scrambled(Rule rule, Size size)
{
    Random random(7);
    return test::scrambledPuzzle(rule, usualGoal(rule), size, random);
}

void checkAgainstMinimum(const Puzzle &puzzle, Method method, int minimum)
{
    const MethodResult result = runMethod(puzzle, method);
    if (minimum < 0) {
        QVERIFY(test::refutes(puzzle, failureOf<Witness>(result).value()));
        return;
    }
    if (!appliesTo(method, puzzle)) {
        QCOMPARE(failureOf<Mismatch>(result), mismatchOf(method, puzzle));
        return;
    }
    if (method == Method::Rounds && failureOf<RoundsCycle>(result))
        return;
    QVERIFY(result.has_value());
    QVERIFY(test::solves(puzzle, result->moves()));
    QVERIFY(result->lowerBound <= minimum);
    QCOMPARE(result->steps.empty(), minimum == 0);

    const bool isSearch = method == Method::AStar || method == Method::Bfs;
    QCOMPARE(result->boardsExplored.has_value(), isSearch);
    QCOMPARE(std::reduce(result->boardsByDepth.begin(), result->boardsByDepth.end()),
             result->boardsExplored.value_or(0));
    QCOMPARE(std::ssize(result->boardsByDepth), isSearch ? minimum + 1 : 0);
    QCOMPARE(result->puzzle, puzzle);
    QCOMPARE(result->chaseTable.has_value(), method == Method::Chase);
    if (isSearch || method == Method::Optimal || method == Method::Reasoning) {
        QCOMPARE(result->moveCount(), minimum);
        QCOMPARE(result->lowerBound, minimum);
    }
    if (method == Method::Sweep)
        QVERIFY(result->moveCount() <= std::min(mostSweepMoves(puzzle.size()), puzzle.size().cellCount()));
}

} // namespace

class MethodsTest : public QObject
{
    Q_OBJECT

private slots:
    void keywordsReadBack()
    {
        for (const Method method : allMethods)
            QCOMPARE(fromKeyword(allMethods, keyword(method)), method);
        QCOMPARE(keyword(Method::AStar), "astar");
        QVERIFY(!fromKeyword(allMethods, "Chase"));
    }

    void everyMethodAgreesWithBruteForce()
    {
        for (const Rule rule : mainRules) {
            for (const Size size : {Size{1, 1}, Size{1, 5}, Size{8, 1}, Size{2, 2}, Size{2, 3}, Size{3, 3},
                                    Size{5, 2}, Size{3, 5}, Size{4, 4}}) {
                if (!Rules{rule}.fits(size))
                    continue;
                const std::vector<int> minima = test::bruteForceMinima(rule, size);
                // Every board of the small sizes, and a spread of the others.
                for (std::size_t pattern = 0; pattern < minima.size();
                     pattern += minima.size() / 512 * 2 + 1) {
                    const Puzzle puzzle{{rule}, Goal::Off, test::boardFromBits(size, pattern)};
                    for (const Method method : allMethods) {
                        // Reasoning takes longest, and has tests of its own.
                        if (method != Method::Reasoning || pattern % 64 == 1)
                            checkAgainstMinimum(puzzle, method, minima[pattern]);
                    }
                }
            }
        }
    }

    void everyMethodAgreesWithBruteForceThroughoutTheFamily()
    {
        Random random(1);
        for (int sample = 0; sample < 240; ++sample) {
            const int states = 2 + sample % 5 / 4;
            Puzzle puzzle = test::randomFamilyPuzzle({2 + sample % 2, 3}, states, random);
            if (sample % 3 > 0)
                puzzle = test::madeSolvable(puzzle, random);
            const int minimum = test::bruteForceMinimum(puzzle).value_or(-1);
            for (const Method method : allMethods)
                checkAgainstMinimum(puzzle, method, minimum);
        }
    }

    void searchesFindTheFifteenTapsOfFiveByFive()
    {
        for (const Method method : {Method::AStar, Method::Bfs})
            checkAgainstMinimum({{Rule::Plus}, Goal::On, Board({5, 5})}, method, 15);
    }

    void theQuickTestForGivenMovesAgreesWithTheWholeReasoning()
    {
        Random random(5);
        std::set<bool> answers;
        for (int sample = 0; sample < 40; ++sample) {
            const Puzzle puzzle = test::madeSolvable(test::randomFamilyPuzzle({4, 4}, 2, random), random);
            const Solution best = *solve(puzzle);
            const bool needsNone = needsNoGiven(puzzle, best, Budget::unlimited());
            QCOMPARE(needsNone, reasonedWalkthrough(puzzle, best, Budget::unlimited()).givenCount() == 0);
            answers.insert(needsNone);
        }
        QCOMPARE(answers.size(), 2U);
    }

    void reasoningGivesTheMovesThatItHasNoTimeFor()
    {
        const Puzzle puzzle = scrambled(Rule::Plus, {6, 6});
        const Walkthrough walkthrough =
            runMethod(puzzle, Method::Reasoning, {.limits = {.time = std::chrono::milliseconds(0)}}).value();
        QVERIFY(test::solves(puzzle, walkthrough.moves()));
        QCOMPARE(walkthrough.givenCount(), walkthrough.moveCount());
    }

    void aMethodThatDoesNotApplySaysWhy()
    {
        QCOMPARE(mismatchOf(Method::Sweep, scrambled(Rule::Plus, {3, 3})), Mismatch::NeedsTrio);
        for (const Method method : {Method::Chase, Method::Rounds})
            QCOMPARE(mismatchOf(method, scrambled(Rule::Trio, {3, 3})), Mismatch::NeedsPlus);
        QVERIFY(appliesTo(Method::Bfs, scrambled(Rule::Trio, {5, 5})));
        QCOMPARE(mismatchOf(Method::Bfs, scrambled(Rule::Trio, {2, 13})), Mismatch::TooManyCells);
        QCOMPARE(mismatchOf(Method::AStar, {{.states = 3}, Goal::On, Board({3, 3})}),
                 Mismatch::NeedsTwoStates);
        QCOMPARE(mismatchOf(Method::Chase, {{.wrap = true}, Goal::On, Board({3, 3})}),
                 Mismatch::NeedsPlainBoard);
        QCOMPARE(mismatchOf(Method::Reasoning, scrambled(Rule::Plus, {2, maxPlayableSide + 1})),
                 Mismatch::NeedsPlayableSize);
    }

    void roundsFinishesWhenSidesAreOneLessThanAPowerOfTwo()
    {
        for (const Size size : {Size{3, 3}, Size{7, 7}, Size{3, 15}, Size{31, 31}}) {
            const Puzzle puzzle = scrambled(Rule::Plus, size);
            const MethodResult result = runMethod(puzzle, Method::Rounds);
            QVERIFY(result.has_value());
            QCOMPARE(netPlan(result->moves(), 2), solve(puzzle)->plan);
            QCOMPARE(result->phases.back().number, std::ssize(result->phases));
            QVERIFY(result->phases.back().number <= size.columns + 1);
        }
    }

    void aCycleOfRoundsIsReal()
    {
        Puzzle puzzle = scrambled(Rule::Plus, {6, 6});
        const RoundsCycle cycle = failureOf<RoundsCycle>(runMethod(puzzle, Method::Rounds)).value();
        std::vector<Puzzle> starts;
        for (int round = 1; round <= cycle.round; ++round) {
            starts.push_back(puzzle);
            for (const Cell cell : puzzle.wrongCells().litCells())
                puzzle.apply(puzzle.layout().moveAt({cell}));
        }
        QVERIFY(cycle.earlierRound < cycle.round);
        QCOMPARE(starts.back(), starts[cycle.earlierRound - 1]);
    }

    void roundsStopsWhenTooLong()
    {
        QVERIFY(failureOf<RoundsTooLong>(runMethod(scrambled(Rule::Plus, {100, 100}), Method::Rounds)));
    }

    void aKnownBoundIsKept()
    {
        const Puzzle puzzle = scrambled(Rule::Trio, {8, 8});
        const Solution best = *solve(puzzle);
        QCOMPARE(runMethod(puzzle, Method::Sweep, {.known = best})->lowerBound, best.count());
    }

    void everyMethodGivesUpAndSaysWhy()
    {
        std::stop_source stopped;
        stopped.request_stop();
        const std::vector<std::pair<GaveUp::Cause, SolveOptions>> limits{
            {GaveUp::Cause::Stopped, {.stop = stopped.get_token()}},
            {GaveUp::Cause::Time, {.limits = {.time = std::chrono::milliseconds(0)}}},
            {GaveUp::Cause::Memory, {.limits = {.memoryBytes = 64}}}};
        for (const Method method : std::span(allMethods).subspan(2)) {
            const Puzzle puzzle = scrambled(method == Method::Sweep ? Rule::Trio : Rule::Plus, {5, 5});
            for (const auto &[cause, options] : limits)
                QCOMPARE(failureOf<GaveUp>(runMethod(puzzle, method, options)).value().cause, cause);
        }
    }

    void aSearchThatGivesUpCountsItsBoards()
    {
        const SolveOptions options{.limits = {.time = std::nullopt, .memoryBytes = 1U << 20U}};
        const auto gaveUp =
            failureOf<GaveUp>(runMethod(scrambled(Rule::Plus, {20, 20}), Method::AStar, options));
        QCOMPARE(gaveUp.value().cause, GaveUp::Cause::Memory);
        QVERIFY(gaveUp->boardsExplored > 1000);
    }

    void chaseAndSweepReachTheLongestSide()
    {
        for (const Size size : {Size{maxSide, 20}, Size{20, maxSide}}) {
            for (const Rule rule : mainRules) {
                const Puzzle puzzle = scrambled(rule, size);
                const Method method = rule == Rule::Plus ? Method::Chase : Method::Sweep;
                QVERIFY(test::solves(puzzle, runMethod(puzzle, method).value().moves()));
            }
        }
    }
};

FLIPWISE_TEST(MethodsTest)
#include "methods_test.moc"
