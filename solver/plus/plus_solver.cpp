#include "solver/plus/plus_solver.h"

#include "solver/plus/class_search.h"
#include "solver/plus/guess.h"
#include "solver/plus/plus_system.h"
#include "solver/plus/solution_space.h"
#include "solver/plus/transform.h"

namespace flipwise::plus {

namespace {

/// Above this nullity a proof takes long enough for a guess to be worth having first.
constexpr int quickProofNullity = 48;
constexpr int mostCellsATap = 5;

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
        guess(wrong, system.quietTopRows(), best);
    if (!best.isFinal() && system.nullity() <= coverBits)
        searchByClasses(system.quietTopRows(), best);
    best.publish();
    return std::nullopt;
}

} // namespace flipwise::plus
