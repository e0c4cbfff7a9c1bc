#include "solver/solve.h"
#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

#include <thread>

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

/// Stops at the first report that is good enough, so that the speed of the machine does not matter.
Solution solveUntil(const Puzzle &puzzle, const auto &isEnough, std::optional<Solution> known = {})
{
    std::stop_source source;
    const auto onProgress = [&](const Progress &progress) {
        if (isEnough(progress.best))
            source.request_stop();
    };
    return *solve(puzzle, {std::move(known), {.time = std::nullopt}, source.get_token(), onProgress});
}

} // namespace

class TrioSearchTest : public QObject
{
    Q_OBJECT

private slots:
    void aFinishedSearchGivesOnePlanOnAnyThreads()
    {
        for (const Size size : {Size{15, 30}, {21, 20}, {26, 27}, {32, 33}}) {
            const Puzzle puzzle = test::randomTrio(size);
            const Answer alone = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 1}});
            QVERIFY(alone->isOptimal());
            QCOMPARE(solve(puzzle, {.limits = {.time = std::nullopt, .threads = 3}}), alone);
        }
    }

    void noTimeAtAllStillGivesAPlan()
    {
        for (const Size size : {Size{2, 2}, {14, 14}, {24, 24}, {70, 100}, {maxSide, maxSide}}) {
            const Puzzle puzzle = test::randomTrio(size);
            const Answer answer = solve(puzzle, {.limits = {.time = 0ms}});
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->lowerBound > 0 && answer->lowerBound <= answer->count());
        }
    }

    void aStoppedSearchGivesAPlanAndATrueBound()
    {
        const Puzzle puzzle = test::randomTrio({30, 18});
        const int minimum = test::exactMinimum(puzzle.board);
        for (const auto delay : {0ms, 1ms, 3ms, 10ms, 30ms, 60ms}) {
            Answer answer;
            {
                const std::jthread solver(
                    [&](std::stop_token stop) { answer = solve(puzzle, {.stop = std::move(stop)}); });
                std::this_thread::sleep_for(delay);
            }
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->lowerBound <= minimum);
        }
    }

    void aPlanIsReportedBeforeALongExactSearch()
    {
        const Puzzle puzzle = test::randomTrio({maxSide, 16});
        const Solution first = solveUntil(puzzle, [](const Solution &) { return true; });
        QVERIFY(test::solves(puzzle, first.plan));
        QVERIFY(!first.isOptimal());
    }

    void reportsOnlyGetBetterUntilPlanAndBoundAreClose()
    {
        const Puzzle puzzle = test::randomTrio({54, 50});
        std::vector<Solution> reports;
        const Solution last = solveUntil(puzzle, [&](const Solution &best) {
            reports.push_back(best);
            return best.count() * 100 <= best.lowerBound * 103;
        });
        QVERIFY(last.count() * 100 <= last.lowerBound * 103);
        QVERIFY(std::ranges::is_sorted(reports, std::greater(), &Solution::count));
        QVERIFY(std::ranges::is_sorted(reports, std::less(), &Solution::lowerBound));
        for (const Solution &report : reports)
            QVERIFY(test::solves(puzzle, report.plan) && report.lowerBound <= last.count());
    }

    void followingHintsAlwaysShortensThePlan()
    {
        Puzzle puzzle = test::randomTrio({40, 70});
        Solution solution = *solve(puzzle, {.limits = {.time = 0ms}});
        const int first = solution.count();
        constexpr int hints = 5;
        for (int hint = 0; hint < hints; ++hint) {
            const Solution known = solution.after(solution.plan.front(), 2);
            puzzle.apply(solution.plan.front());
            solution = solveUntil(
                puzzle, [&](const Solution &best) { return hint > 0 || best.count() < known.count(); },
                known);
            QVERIFY(test::solves(puzzle, solution.plan));
            QVERIFY(solution.count() <= known.count() && solution.lowerBound >= known.lowerBound);
        }
        QVERIFY(solution.count() < first - hints);
    }
};

FLIPWISE_THREADED_TEST(TrioSearchTest)
#include "trio_search_test.moc"
