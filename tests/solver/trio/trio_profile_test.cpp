#include "tests/solver/trio/trio_support.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <set>

using namespace flipwise;
using namespace flipwise::trio;

namespace {

constexpr int outOfReach = 1 << 28;

/// The least cost by the plainest programme: whole tables of ints, one move at a time, and no way back.
/// Bit k of a state says whether the k-th cell from the current one is flipped.
int plainLeastCost(const Board &wrong)
{
    const Size size = wrong.size();
    std::vector<int> costs(std::size_t{4} << size.columns, outOfReach);
    costs[0] = 0;
    const unsigned square = 3U | 3U << size.columns;
    for (int index = 0; index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        for (const int spared : {0, 1, size.columns, size.columns + 1}) {
            if (!size.contains({cell.row + 1, cell.column + 1}))
                break;
            const unsigned move = square ^ 1U << spared;
            for (unsigned state = 0; state < costs.size(); ++state)
                costs[state ^ move] = std::min(costs[state ^ move], costs[state] + 1);
        }
        std::vector<int> next(costs.size(), outOfReach);
        for (unsigned state = 0; state < costs.size(); state += 2)
            next[state / 2] = costs[state + wrong.state(cell)];
        costs = std::move(next);
    }
    return costs[0];
}

/// Tries every set of corners on every state.
std::vector<Cost> byDefinition(ProfileStep step, const std::vector<Cost> &before)
{
    const std::size_t oldest = before.size() / 2;
    const int rebate = step.hasSquare ? 0 : std::ranges::min(before);
    std::vector<Cost> after(before.size(), barred);
    for (std::size_t state = 0; state < before.size(); ++state) {
        for (unsigned corners = 0; corners < (step.hasSquare ? cornerSets : 1U); ++corners) {
            const std::size_t played =
                state ^ corners % 2 * oldest ^ corners / 2 % 2 * (oldest / 2) ^ corners / 4 % 2;
            Cost &best = after[played % oldest * 2 + corners / bottomRight];
            if ((movesOf(corners) & step.bars) == 0 && (played >= oldest) == step.isWrong)
                best = std::min<int>(best, before[state] - rebate + movesFor[corners]);
        }
    }
    return after;
}

} // namespace

class TrioProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchesThePlainProgramme()
    {
        Random random(1);
        for (int width = 2; width <= 13; ++width) {
            for (const int percentLit : {10, 50, 95}) {
                const Board wrong = test::randomBoard({2 + random.below(12), width}, random, percentLit);
                const auto plan = shortestPlan(wrong, test::untimed());
                QCOMPARE(plan->effect(), wrong);
                QCOMPARE(plan->moveCount(), plainLeastCost(wrong));
            }
        }
    }

    void aStepMatchesTheDefinitionOnEveryInstructionSet()
    {
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Random random(1);
            for (int trial = 0; trial < 80; ++trial) {
                std::vector<Cost> before(std::size_t{8} << (trial / 8));
                std::ranges::generate(before, [&] {
                    return random.below(8) == 0 ? barred - random.below(3) : 5 + random.below(8);
                });
                const ProfileStep step{trial % 4 > 0, trial % 8 > 3,
                                       static_cast<MoveSet>(trial % 4 > 1 ? random.below(cornerSets) : 0)};
                std::vector<Cost> after(before.size());
                advance(step, before, after.data());
                QVERIFY2(after == byDefinition(step, before), hwy::TargetName(target));
            }
        }
    }

    void aLongPlanDoesNotOverflowAByte()
    {
        Random random(3);
        for (const int percentLit : {30, 100}) {
            const Board wrong = test::randomBoard({maxSide, 5}, random, percentLit);
            QCOMPARE(test::exactMinimum(wrong), plainLeastCost(wrong));
        }
    }

    void theSeedChoosesAmongShortestPlans()
    {
        Random random(5);
        const Board wrong = test::randomBoard({12, 10}, random);
        std::set<Plan> plans;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const auto plan = shortestPlan(wrong, test::untimed(), seed);
            QCOMPARE(plan->moveCount(), test::exactMinimum(wrong));
            plans.insert(plan->toPlan());
        }
        QVERIFY(plans.size() > 1);
    }

    void stopsWhenTheBudgetIsSpent() { QVERIFY(!shortestPlan(Board({18, 18}), test::spent())); }
};

FLIPWISE_TEST(TrioProfileTest)
#include "trio_profile_test.moc"
