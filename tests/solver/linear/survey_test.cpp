#include "tests/support/suite.h"

#include "solver/linear/mend.h"
#include "solver/linear/survey.h"
#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

#include <numeric>

using namespace flipwise;
using namespace flipwise::test;

namespace {

/// Every plan that there is, whatever it does.
std::vector<Plan> allPlansOf(const Puzzle &puzzle)
{
    std::vector<Plan> plans(1);
    for (const Move move : puzzle.moves()) {
        for (std::size_t index = 0, more = plans.size() * (puzzle.states() - 1); index < more; ++index) {
            plans.push_back(plans[index]);
            plans.back().push_back(move);
        }
    }
    return plans;
}

bool hasAnyPlan(const Puzzle &puzzle)
{
    return decide(puzzle, Budget::unlimited()).has_value();
}

int changesToMend(Puzzle puzzle)
{
    const Board drawn = std::exchange(puzzle.board, nearestSolvable(puzzle));
    return hasAnyPlan(puzzle) ? static_cast<int>(differingCells(drawn, puzzle.board).size())
                              : maxSide * maxSide;
}

} // namespace

class SurveyTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTryingEveryPlan()
    {
        Random random(1);
        for (int sample = 0; sample < 200; ++sample) {
            const int states = std::array{2, 2, 3, 4, 6}.at(sample % 5);
            Puzzle puzzle = randomFamilyPuzzle({2, states == 2 ? 3 : 2}, states, random);
            if (sample % 3 > 0)
                puzzle = madeSolvable(puzzle, random);
            std::set<Plan> quiet;
            std::set<Plan> solutions;
            for (const Plan &plan : allPlansOf(puzzle)) {
                const Puzzle end = puzzle.after(plan);
                if (end.board == puzzle.board)
                    quiet.insert(plan);
                if (end.isSolved())
                    solutions.insert(plan);
            }
            int step = states;
            for (const Plan &plan : solutions)
                step = std::gcd(step, static_cast<int>(std::ssize(plan) - std::ssize(*solutions.begin())));

            const Survey survey = surveyOf(puzzle);
            QCOMPARE(survey.quietCount.value(), quiet.size());
            QVERIFY(std::ranges::all_of(survey.quietPatterns,
                                        [&](const Plan &plan) { return quiet.contains(plan); }));
            QVERIFY(survey.isSample || survey.quietPatterns.size() + 1 == quiet.size());
            QCOMPARE(survey.solutionCount ? survey.solutionCount->value() : 0, solutions.size());
            if (solutions.size() <= Survey::mostListed)
                QCOMPARE(std::set(survey.solutions.begin(), survey.solutions.end()), solutions);
            QVERIFY(std::ranges::is_sorted(survey.solutions, {}, &Plan::size));
            if (!solutions.empty())
                QCOMPARE(lengthStepOf(puzzle), step);
        }
    }

    void countsWhatIsFarTooMuchToList()
    {
        const auto powersOf = [](Rules rules, int side) {
            return surveyOf({std::move(rules), Goal::Off, Board({side, side})}).quietCount.powers;
        };
        using Powers = std::map<int, int>;
        // OEIS A165738 gives the first.
        QCOMPARE(powersOf({.wrap = true}, 20), (Powers{{2, 32}}));
        QCOMPARE(powersOf({.rule = Rule::Lines}, 41), (Powers{{2, 80}}));
        // Trio reaches every board of two states, and with three it keeps the sum.
        constexpr int surplus = 4 * 23 * 23 - 24 * 24;
        QCOMPARE(powersOf({.rule = Rule::Trio, .states = 6}, 24), (Powers{{2, surplus}, {3, surplus + 1}}));
        QVERIFY(!(Multitude{{{2, 64}}}.value()));
    }

    void mendsSmallBoardsWithTheFewestChanges()
    {
        for (const Size size : {Size{4, 4}, {3, 5}, {2, 3}}) {
            const std::vector<int> minima = bruteForceMinima(Rule::Plus, size);
            Random random(3);
            for (int round = 0; round < 50; ++round) {
                const auto bits = static_cast<unsigned>(random.next() % minima.size());
                int fewest = size.cellCount();
                for (unsigned other = 0; other < minima.size(); ++other) {
                    if (minima[other] >= 0)
                        fewest = std::min(fewest, std::popcount(bits ^ other));
                }
                QCOMPARE(changesToMend({{}, Goal::Off, boardFromBits(size, bits)}), fewest);
            }
        }
    }

    void mendsAFewSlipsWithNoMoreChanges()
    {
        Random random(4);
        for (int sample = 0; sample < 120; ++sample) {
            const int states = 2 + sample % 8;
            Puzzle puzzle = madeSolvable(randomFamilyPuzzle({6, 7}, states, random), random);
            const std::vector<Cell> cells = puzzle.board.cells();
            const int slips = sample % 3;
            for (int slip = 0; slip < slips; ++slip)
                puzzle.board.setState(cells[random.below(static_cast<int>(cells.size()))],
                                      random.below(states));
            QVERIFY(changesToMend(puzzle) <= slips);
        }
    }

    void mendsAnyBoard()
    {
        Random random(5);
        QVERIFY(changesToMend({{}, Goal::Off, randomBoard({79, 79}, random)}) <= 64);
        QVERIFY(changesToMend({{.rule = Rule::Lines}, Goal::Off, randomBoard({71, 71}, random)}) < 71 * 71);
        for (int states = 2; states <= maxStates; ++states)
            QVERIFY(changesToMend(randomFamilyPuzzle({12, 12}, states, random)) <= 12 * 12);
    }
};

FLIPWISE_TEST(SurveyTest)
#include "survey_test.moc"
