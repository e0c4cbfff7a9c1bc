#include "solver/reasons/finders.h"
#include "solver/reasons/other_plan.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include "tests/solver/reasons/plans.h"

using namespace flipwise;
using namespace flipwise::test;

namespace {

Checker checkerOf(const Situation &situation)
{
    Checker checker{situation.puzzle, situation.rest.count()};
    checker.settled.insert(situation.played.begin(), situation.played.end());
    checker.settled.insert(situation.crossed.begin(), situation.crossed.end());
    return checker;
}

Situation plusAfter(Size size, const Plan &plan)
{
    return {Puzzle{{}, Goal::Off, Board(size)}.after(plan), provedSolution(netPlan(plan, 2))};
}

} // namespace

class ReasonedHintTest : public QObject
{
    Q_OBJECT

private slots:
    void hintsLeadToParByChainsWithNothingToSpare()
    {
        Random random(3);
        int chains = 0;
        for (int round = 0; round < 60; ++round) {
            Situation now{smallPuzzle(random)};
            now.rest = provedSolution(shortestPlans(now.puzzle).front());
            while (!now.puzzle.isSolved()) {
                const ReasonedHint hint = reasonedHint(now, Budget::unlimited());
                QCOMPARE(hint.kind, ReasonedHint::Kind::Play);
                QVERIFY(now.rest.contains(hint.move));
                QVERIFY(hint.steps.back().plays && hint.steps.back().moves == Plan{hint.move});
                QVERIFY(checkerOf(now).follow(hint.steps));
                for (std::size_t i = 0; i + 1 < hint.steps.size(); ++i, ++chains) {
                    std::vector<ReasonStep> fewer = hint.steps;
                    fewer.erase(fewer.begin() + static_cast<int>(i));
                    QVERIFY(!hint.steps[i].plays && !checkerOf(now).follow(fewer));
                }
                now.puzzle.apply(hint.move);
                now.rest = now.rest.after(hint.move, 2);
                now.played.push_back(hint.move);
            }
        }
        QVERIFY(chains > 20);
    }

    void aCrossIsWrongOnlyIfEveryShortestPlanNeedsOne()
    {
        Random random(4);
        std::set<ReasonedHint::Kind> kinds;
        int otherPlans = 0;
        for (int round = 0; round < 100; ++round) {
            Situation now{smallPuzzle(random)};
            std::vector<Plan> plans = shortestPlans(now.puzzle);
            now.rest = provedSolution(plans.front());
            std::ranges::copy_if(now.puzzle.moves(), std::back_inserter(now.crossed), [&](Move move) {
                return random.below(now.rest.contains(move) ? 4 : 8) == 0;
            });
            std::erase_if(plans, [&](const Plan &plan) {
                return std::ranges::any_of(now.crossed, [&](Move move) { return has(plan, move); });
            });

            const ReasonedHint hint = reasonedHint(now, Budget::unlimited());
            kinds.insert(hint.kind);
            QCOMPARE(hint.kind == ReasonedHint::Kind::WrongCross, plans.empty());
            QCOMPARE(has(now.crossed, hint.move), plans.empty());
            QVERIFY(has(hint.plan, hint.move) && hint.steps.back().moves == Plan{hint.move});
            if (!plans.empty()) {
                QCOMPARE(std::ranges::count(plans, hint.plan), 1);
                QVERIFY(checkerOf(now).follow(hint.steps));
                otherPlans += hint.plan != now.rest.plan ? 1 : 0;
            }
        }
        QVERIFY(kinds.size() == 2 && otherPlans > 0);
    }

    void crossesShortenTheChain()
    {
        Situation now =
            plusAfter({6, 6}, {Move{0}, Move{9}, Move{14}, Move{22}, Move{25}, Move{26}, Move{35}});
        now.crossed = {Move{1}, Move{6}};
        const ReasonedHint hint = reasonedHint(now, Budget::unlimited());
        QCOMPARE(hint.steps.size(), 1U);
        QCOMPARE(hint.steps.front().cells, (std::vector<Cell>{{0, 0}}));
        QCOMPARE(hint.steps.front().closed, now.crossed);
    }

    void aPlayedMoveThatThePlanUndoesIsOpenAgain()
    {
        const Move slip{0};
        Situation now = plusAfter({3, 3}, {slip, Move{8}});
        now.played = {Move{4}, slip};
        const ReasonedHint hint = reasonedHint(now, Budget::unlimited());
        QCOMPARE(hint.kind, ReasonedHint::Kind::Play);
        QCOMPARE(hint.move, slip);
    }

    // Checking all the skips of such a board as one step kept a hint going for seconds past its time.
    void largeMovesAreSkippedInSeveralSteps()
    {
        const Plan plan{Move{3 * 60 + 4}, Move{40 * 60 + 50}};
        const Puzzle puzzle = Puzzle{{Rule::Lines}, Goal::Off, Board({60, 60})}.after(plan);
        const MoveTable table(puzzle);
        reasons::Knowledge known(table, puzzle, 2, true);
        reasons::Chain found;
        reasons::findCounts(known, true, Budget::unlimited(), found);
        QVERIFY(found.size() > 2);
        for (const reasons::Inference &step : found)
            QVERIFY(!step.plays && step.moves.size() < 1000);
    }

    // It used to try every other move at each depth on its way out, which took minutes with large moves.
    void aSearchForAnotherPlanEndsOnceItGivesUp()
    {
        Random random(7);
        const Puzzle puzzle{{Rule::Lines}, Goal::Off, randomBoard({60, 60}, random)};
        const MoveTable table(puzzle);
        reasons::Knowledge known(table, puzzle, table.moveCount(), false);
        QCOMPARE(findPlan(known, reasons::Effort::Glance, Budget::unlimited()).error(),
                 reasons::NoPlan::Unknown);
        QVERIFY(known.work() < 100 * known.largestMove());
    }

    void onlyWastedMovesGetAReason()
    {
        Random random(6);
        int explained = 0;
        for (int round = 0; round < 25; ++round) {
            Situation now{smallPuzzle(random)};
            const std::vector<Plan> plans = shortestPlans(now.puzzle);
            now.rest = provedSolution(plans.front());
            for (const Move move : now.puzzle.moves()) {
                const std::vector<ReasonStep> steps = whyWasted(now, move, Budget::unlimited());
                if (steps.empty())
                    continue;
                ++explained;
                QVERIFY(std::ranges::none_of(plans, [&](const Plan &plan) { return has(plan, move); }));
                QVERIFY(!steps.back().plays && steps.back().moves == Plan{move});
                QVERIFY(checkerOf(now).follow(steps));
            }
        }
        QVERIFY(explained > 100);
    }
};

FLIPWISE_TEST(ReasonedHintTest)
#include "reasoned_hint_test.moc"
