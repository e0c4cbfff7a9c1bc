#include "solver/plus/plus_solver.h"

#include "solver/linear/factor_search.h"
#include "solver/plus/class_search.h"
#include "solver/plus/guess.h"
#include "solver/plus/plus_system.h"
#include "solver/plus/solution_space.h"
#include "solver/plus/tile_bound.h"

namespace flipwise::plus {

namespace {

constexpr int mostCellsATap = 5;
constexpr double nanosecondsAQuickScan = 5e6;

/// Where no proof is in reach, ever larger scans improve the plan and the bound in turn.
void narrowTheGap(const Board &wrong, std::span<const Line> quietTopRows, BestPlan &best)
{
    best.publish();
    const TileBound bound(quietTopRows, best);
    for (linear::Bits effort = linear::firstEffort; effort <= linear::lastEffort && !best.isFinal();
         effort += linear::effortStep) {
        bound.raise(effort);
        // A guess has few scans, and a bound has hundreds.
        const double nanoseconds = scanCost(effort / linear::oneBit + 8, 0);
        if (!best.isFinal() && nanoseconds > nanosecondsAQuickScan
            && nanoseconds < scanCost(choiceBits + 3, 0))
            guess(wrong, quietTopRows, nanoseconds, best);
    }
}

} // namespace

std::optional<Witness> solve(const Board &wrong, Search &search)
{
    const System system(wrong.size());
    auto taps = system.solve(wrong);
    if (!taps)
        return std::move(taps.error());

    if (system.nullity() <= Transform::mostBlockBits) {
        Plan plan = planOf(lightestSum(std::move(*taps), system.quietTopRows()));
        search.raiseBound(static_cast<int>(plan.size()));
        search.offer(std::move(plan));
        return std::nullopt;
    }

    BestPlan best(search, std::move(*taps));
    best.raiseBound((wrong.litCount() + mostCellsATap - 1) / mostCellsATap);
    if (!best.isFinal() && system.nullity() > quickProofNullity)
        guess(wrong, system.quietTopRows(), nanosecondsAQuickScan, best);
    if (!best.isFinal() && system.nullity() <= coverBits)
        searchByClasses(wrong, system.quietTopRows(), best);
    if (!best.isFinal())
        narrowTheGap(wrong, system.quietTopRows(), best);
    best.publish();
    return std::nullopt;
}

} // namespace flipwise::plus
