#include "tests/support/suite.h"

#include "tests/solver/reasons/plans.h"

using namespace flipwise;
using namespace flipwise::test;

class ReasonOutTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStepHoldsForEveryShortestPlan()
    {
        Random random(11);
        std::set<int> grades;
        for (int round = 0; round < 120; ++round) {
            const Puzzle puzzle = smallPuzzle(random);
            std::vector<Plan> plans = shortestPlans(puzzle);
            const Solution solution = provedSolution(plans.back());
            const std::vector<ReasonStep> steps = reasonOut(puzzle, solution, Budget::unlimited());

            for (const ReasonStep &step : steps) {
                grades.insert(step.grade());
                const auto disagreeing = std::erase_if(plans, [&](const Plan &plan) {
                    return std::ranges::any_of(step.moves,
                                               [&](Move move) { return has(plan, move) != step.plays; });
                });
                QCOMPARE(disagreeing > 0, step.isTie);
            }
            QCOMPARE(plans, std::vector<Plan>(1, solution.plan));

            Checker checker{puzzle, solution.count()};
            QVERIFY(checker.follow(steps));
            QVERIFY(checker.puzzle.isSolved() && checker.left == 0);
        }
        QCOMPARE(grades, (std::set{1, 2, 3, givenGrade}));
    }

    void trialsCanBeChecked()
    {
        Random random(5);
        std::set<std::size_t> lengths;
        for (int round = 0; round < 12; ++round) {
            // Plus on 6 × 6 has one plan for each board.
            Puzzle puzzle{{}, Goal::Off, Board({6, 6})};
            Plan moves = puzzle.moves();
            random.shuffle(moves);
            const Plan plan = netPlan({moves.begin(), moves.begin() + 8}, 2);
            puzzle = puzzle.after(plan);
            const auto steps = reasonOut(puzzle, provedSolution(plan), Budget::unlimited());
            QVERIFY((Checker{puzzle, 8}.follow(steps)));
            for (const ReasonStep &step : steps)
                lengths.insert(step.after.size());
        }
        QCOMPARE(lengths, (std::set<std::size_t>{0, 1, 2, 3}));
    }

    void anUnprovedPlanIsNeverCounted()
    {
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            const Puzzle puzzle = smallPuzzle(random);
            const auto steps = reasonOut(puzzle, {shortestPlans(puzzle).front(), 0}, Budget::unlimited());
            for (const ReasonStep &step : steps) {
                QVERIFY(step.why != ReasonStep::Why::Count && !step.isTie);
                QCOMPARE(std::ranges::count(step.after, ReasonStep::Why::Count, &ReasonStep::why), 0);
            }
            Checker checker{puzzle};
            QVERIFY(checker.follow(steps) && checker.puzzle.isSolved());
        }
    }

    void withoutReasonsOrTimeTheMovesAreGiven()
    {
        std::stop_source stopped;
        stopped.request_stop();
        const Move middle{4};
        const auto check = [&](int states, Goal goal, const Budget &budget) {
            Puzzle puzzle{{.states = states}, goal, Board({3, 3})};
            puzzle.apply(middle);
            const Plan plan(states - 1, middle);
            const std::vector<ReasonStep> steps = reasonOut(puzzle, provedSolution(plan), budget);
            QCOMPARE(steps.size(), plan.size());
            for (const ReasonStep &step : steps)
                QVERIFY(step.grade() == givenGrade && step.plays && step.moves == Plan{middle});
        };
        check(3, Goal::Off, Budget::unlimited());
        check(2, Goal::Same, Budget::unlimited());
        check(2, Goal::Off, Budget({}, stopped.get_token()));
    }
};

FLIPWISE_TEST(ReasonOutTest)
#include "reason_out_test.moc"
