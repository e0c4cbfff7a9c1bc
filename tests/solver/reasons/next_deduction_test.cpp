#include "tests/support/suite.h"

#include "solver/generate/logic.h"
#include "solver/reasons/reasoner.h"
#include "solver/solve.h"
#include "tests/solver/reasons/plans.h"
#include "tests/support/boards.h"
#include "tests/support/logic_recipe.h"

using namespace flipwise;
using namespace flipwise::test;

namespace {

/// Knows what the player knows, but for the moves that are set aside.
Checker checkerOf(const Situation &situation, const std::vector<Move> &setAside = {})
{
    Checker checker{situation.puzzle, situation.rest.count()};
    checker.settled.insert(situation.played.begin(), situation.played.end());
    checker.settled.insert(situation.crossed.begin(), situation.crossed.end());
    for (const Move move : setAside) {
        checker.settled.erase(move);
        if (has(situation.played, move)) {
            checker.puzzle.takeBack(move);
            ++checker.left;
        }
    }
    return checker;
}

void playIn(Situation &now, Move move)
{
    now.puzzle.apply(move);
    now.rest = now.rest.after(move, now.puzzle.states());
    now.played.push_back(move);
}

void actOn(Situation &now, const Deduction &deduction)
{
    now.rest.plan = deduction.plan;
    if (deduction.conclusion().plays) {
        for (const Move move : deduction.conclusion().moves)
            playIn(now, move);
        return;
    }
    for (const ReasonStep &step : deduction.steps())
        now.crossed.insert(now.crossed.end(), step.moves.begin(), step.moves.end());
}

/// One right move or cross that no hint has asked for.
void guessRight(Situation &now, Random &random)
{
    std::vector<Move> choice = random.below(2) == 0 ? now.rest.plan : now.puzzle.moves();
    random.shuffle(choice);
    if (now.rest.contains(choice.front()))
        playIn(now, choice.front());
    else if (!has(now.played, choice.front()) && !has(now.crossed, choice.front()))
        now.crossed.push_back(choice.front());
}

Situation plusAfter(Size size, const Plan &plan)
{
    return {Puzzle{{}, Goal::Off, Board(size)}.after(plan), provedSolution(netPlan(plan, 2))};
}

/// Made ones of every grade, and whichever small ones of the family need no given step.
std::vector<Situation> fairGames(Random &random)
{
    std::vector<Situation> games;
    for (int seed = 0; seed < 12; ++seed) {
        const Puzzle puzzle =
            generateLogic(logicRecipe(mainRules.at(seed % 2), {5, 5}, 1 + seed % 3, seed))->puzzle;
        games.insert(games.end(), 4, {puzzle, *solve(puzzle)});
    }
    while (games.size() < 100) {
        const Puzzle puzzle = games.size() % 2 == 0
                                  ? smallPuzzle(random)
                                  : scrambledPuzzle(Rule::Trio, Goal::Off, {4, 4}, random, 10);
        const Solution solution = *solve(puzzle);
        if (std::ranges::all_of(reasonOut(puzzle, solution, Budget::unlimited()),
                                [](const ReasonStep &step) { return techniqueOf(step).has_value(); }))
            games.push_back({puzzle, solution});
    }
    return games;
}

} // namespace

class NextDeductionTest : public QObject
{
    Q_OBJECT

private slots:
    void aFairPuzzleHasAReasonAtEveryStepWhateverThePlayerDoesRight()
    {
        Random random(3);
        std::set<Technique> used;
        int setAside = 0;
        for (Situation now : fairGames(random)) {
            const int guessesInFour = random.below(3);
            while (!now.puzzle.isSolved()) {
                if (random.below(4) < guessesInFour) {
                    guessRight(now, random);
                    continue;
                }
                // The last resort is needed so seldom that it gets turns of its own.
                const bool isLastResort = !now.played.empty() && random.below(3) == 0;
                const Deduction deduction = isLastResort
                                                ? deductionFromStart(now, Budget::unlimited()).value()
                                                : nextDeduction(now, Budget::unlimited());
                QVERIFY(techniqueOf(deduction.step) && !deduction.isWrongCross);
                QVERIFY(now.rest.contains(deduction.move));
                QVERIFY(checkerOf(now, deduction.setAside).follow(deduction.steps()));
                for (const Move move : deduction.conclusion().moves)
                    QVERIFY(!has(now.played, move) && !has(now.crossed, move));
                for (const ReasonStep &easier : deduction.groundwork)
                    QVERIFY(!easier.plays && easier.grade() == 1);
                used.insert(*techniqueOf(deduction.step));
                setAside += deduction.setAside.empty() ? 0 : 1;
                actOn(now, deduction);
            }
            QVERIFY(now.rest.plan.empty());
        }
        QCOMPARE(used.size(), allTechniques.size());
        QVERIFY(setAside > 0);
    }

    void theObstacleLeadsAndNotAnEasyCrossOnTheWayToIt()
    {
        int withGroundwork = 0;
        for (int seed = 0; seed < 6; ++seed) {
            const Puzzle puzzle = generateLogic(logicRecipe(Rule::Plus, {6, 6}, 2, seed))->puzzle;
            Situation now{puzzle, *solve(puzzle)};
            while (!now.puzzle.isSolved()) {
                const Deduction deduction = nextDeduction(now, Budget::unlimited());
                const MoveTable table(now.puzzle);
                reasons::Knowledge known(table, now.puzzle, now.rest.count(), true);
                for (const Move move : now.played)
                    known.settle(indexOf(move), false);
                reasons::Chain easy;
                reasons::reasonOn(known, reasons::usualTechniques(1), Budget::unlimited(), easy);
                QCOMPARE(deduction.step.grade() == 1, std::ranges::any_of(easy, &reasons::Inference::plays));
                withGroundwork += deduction.step.grade() > 1 && !deduction.groundwork.empty() ? 1 : 0;
                playIn(now, deduction.move);
            }
        }
        QVERIFY(withGroundwork > 0);
    }

    void withMoreStatesTheLastMoveOverACellHasAReason()
    {
        Random random(5);
        std::set<std::size_t> times;
        int crosses = 0;
        for (int round = 0; round < 60; ++round) {
            const Puzzle puzzle = madeSolvable(randomFamilyPuzzle({2, 3}, 3 + round % 2, random), random);
            Situation now{puzzle, *solve(puzzle)};
            const int par = now.rest.count();
            while (!now.puzzle.isSolved()) {
                const Deduction deduction = nextDeduction(now, Budget::unlimited());
                const ReasonStep &step = deduction.step;
                const auto planned = std::ranges::count(deduction.plan, step.moves.front());
                QVERIFY(step.plays ? planned >= std::ssize(step.moves) : planned == 0);
                if (techniqueOf(step) && step.plays)
                    times.insert(step.moves.size());
                crosses += step.plays ? 0 : 1;
                actOn(now, deduction);
            }
            QCOMPARE(std::ssize(now.played), par);
        }
        QVERIFY(times.size() == 3 && crosses > 0);
    }

    void aSwitchThatTakesTwoStepsIsPlayedAsOftenAsItsLampNeeds()
    {
        Puzzle puzzle{{.rule = Rule::Switches, .states = 5}, Goal::Off, Board::fromRows({"40"})};
        puzzle.rules.switches = std::vector<Switch>{{"A", {{{0, 0}, 2}, {{0, 1}}}}, {"B", {{{0, 1}}}}};
        const ReasonStep step = nextDeduction({puzzle, *solve(puzzle)}, Budget::unlimited()).step;
        QCOMPARE(techniqueOf(step), Technique::LastMove);
        QCOMPARE(step.moves, Plan(3, Move{0}));
    }

    void aCrossIsWrongOnlyIfEveryShortestPlanNeedsOne()
    {
        Random random(4);
        int wrong = 0;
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

            const Deduction deduction = nextDeduction(now, Budget::unlimited());
            QCOMPARE(deduction.isWrongCross, plans.empty());
            QCOMPARE(has(now.crossed, deduction.move), plans.empty());
            QVERIFY(has(deduction.plan, deduction.move));
            wrong += plans.empty() ? 1 : 0;
            if (!plans.empty()) {
                QCOMPARE(std::ranges::count(plans, deduction.plan), 1);
                QVERIFY(checkerOf(now, deduction.setAside).follow(deduction.steps()));
                otherPlans += deduction.plan != now.rest.plan ? 1 : 0;
            }
        }
        QVERIFY(wrong > 0 && otherPlans > 0);
    }

    void aPlayedMoveThatThePlanUndoesIsOpenAgain()
    {
        Situation now = plusAfter({3, 3}, {Move{0}, Move{8}});
        now.played = {Move{4}, Move{0}};
        const Deduction deduction = nextDeduction(now, Budget::unlimited());
        QVERIFY(!deduction.isWrongCross);
        QCOMPARE(deduction.move, Move{0});
    }

    // Checking all the skips of such a board as one step kept a hint going for seconds past its time.
    void largeMovesAreSkippedInSeveralSteps()
    {
        const Puzzle puzzle =
            Puzzle{{Rule::Lines}, Goal::Off, Board({60, 60})}.after(Plan{Move{184}, Move{2450}});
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

FLIPWISE_TEST(NextDeductionTest)
#include "next_deduction_test.moc"
