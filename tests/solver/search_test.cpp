#include "solver/search/parallel.h"
#include "solver/search/search.h"
#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace std::chrono_literals;

namespace {

Plan planAlongRow(int row, int length)
{
    Plan plan;
    for (int column = 0; column < length; ++column)
        plan.push_back(Move{row * 1000 + column});
    return plan;
}

std::stop_token alreadyStopped()
{
    std::stop_source source;
    source.request_stop();
    return source.get_token();
}

/// A board that no rule's solver proves at once, and the few moves that made it.
std::pair<Puzzle, Plan> largeScramble(Rule rule)
{
    const Puzzle solved{{rule}, Goal::Off, Board({79, 79})};
    Random random(1);
    std::vector<Move> moves = Puzzle{{rule}, Goal::Off, Board(solved.size())}.moves();
    random.shuffle(moves);
    moves.resize(500);
    return {solved.after(moves), netPlan(moves, 2)};
}

} // namespace

class SearchTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsTheFirstPlanAndThenOnlyShorterOnes()
    {
        Search search({});
        QVERIFY(!search.hasPlan());
        QVERIFY(!search.isProved());
        search.offer(planAlongRow(0, 4));
        search.offer(planAlongRow(1, 4));
        search.offer(planAlongRow(2, 6));
        QCOMPARE(search.best().plan, planAlongRow(0, 4));
        search.offer(planAlongRow(3, 2));
        QCOMPARE(search.best().plan, planAlongRow(3, 2));
    }

    void isProvedOnceTheBoundMeetsThePlan()
    {
        Search search({.known = Solution{planAlongRow(0, 6), 2}});
        search.raiseBound(0);
        QCOMPARE(search.best().lowerBound, 2);
        search.raiseBound(4);
        QVERIFY(!search.isProved());
        search.offer(planAlongRow(0, 4));
        QVERIFY(search.isProved());
    }

    void reportsTheFirstPlanAtOnceAndNothingBeforeIt()
    {
        std::vector<Progress> reports;
        Search search({.onProgress = [&](const Progress &progress) { reports.push_back(progress); }});
        search.raiseBound(2);
        search.setFraction(0.25);
        QVERIFY(reports.empty());
        search.offer(planAlongRow(0, 4));
        QCOMPARE(reports.size(), 1U);
        QCOMPARE(reports.front().best, (Solution{planAlongRow(0, 4), 2}));
        QCOMPARE(reports.front().fraction, 0.25);
    }

    void reportsAreFewAndNeverOverlap()
    {
        std::atomic<int> running = 0;
        std::atomic<int> reports = 0;
        std::atomic<bool> overlapped = false;
        Search search({.onProgress = [&](const Progress &) {
            if (++running > 1)
                overlapped = true;
            std::this_thread::sleep_for(1ms);
            --running;
            ++reports;
        }});

        const auto start = Budget::Clock::now();
        onThreads(4, [&](int worker) {
            while (reports < 3)
                search.offer(planAlongRow(worker, 1 + worker));
        });
        QVERIFY(!overlapped);
        QVERIFY(Budget::Clock::now() - start >= 200ms);
    }

    void theBudgetEndsWithItsTimeOrOnRequest()
    {
        QVERIFY(Budget({.time = 0ms}, {}).isSpent());
        std::stop_source stop;
        const Budget budget({.time = std::nullopt}, stop.get_token());
        QVERIFY(!budget.isSpent());
        stop.request_stop();
        QVERIFY(budget.isSpent());
    }

    void aStoppedSolveStillGivesAPlanAndATrueBound()
    {
        for (const Rule rule : mainRules) {
            const auto [puzzle, scramble] = largeScramble(rule);
            int reports = 0;
            const Answer answer =
                solve(puzzle, {.stop = alreadyStopped(), .onProgress = [&](const Progress &) { ++reports; }});
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->lowerBound <= std::ssize(scramble));
            QVERIFY(reports > 0);
        }
    }

    void whatIsKnownIsNeverMadeWorse()
    {
        for (const Rule rule : mainRules) {
            const auto [puzzle, scramble] = largeScramble(rule);
            const Solution known{scramble, solve(puzzle, {.limits = {.time = 50ms}})->lowerBound};
            const Answer answer = solve(puzzle, {.known = known, .stop = alreadyStopped()});
            QVERIFY(test::solves(puzzle, answer->plan));
            QVERIFY(answer->count() <= known.count());
            QVERIFY(answer->lowerBound >= known.lowerBound);
        }
    }

    void aKnownProofComesStraightBack()
    {
        for (const Rule rule : mainRules) {
            const Plan plan{Layout({rule}, {5, 5}).moveAt({{2, 2}})};
            const Puzzle puzzle = Puzzle{{rule}, Goal::On, Board({5, 5}, true)}.after(plan);
            bool searched = false;
            const Answer answer = solve(puzzle, {.known = Solution{plan, 1},
                                                 .onProgress = [&](const Progress &) { searched = true; }});
            QCOMPARE(*answer, (Solution{plan, 1}));
            QVERIFY(!searched);
        }
    }

    void eachRuleGoesToItsOwnSolver()
    {
        const Board board = Board::fromRows({"11111", "11111", "11111", "11111", "01111"});
        for (const Goal goal : plainGoals) {
            const Puzzle puzzle{{Rule::Plus}, goal, board};
            QVERIFY(test::refutes(puzzle, solve(puzzle).error()));
            const Puzzle trio{{Rule::Trio}, goal, board};
            QVERIFY(test::solves(trio, solve(trio)->plan));
        }
    }
};

FLIPWISE_THREADED_TEST(SearchTest)
#include "search_test.moc"
