#include "solver/plus/plus_solver.h"

#include "solver/plus/plus_system.h"
#include "solver/plus/scan.h"
#include "solver/plus/solution_space.h"

namespace flipwise::plus {

namespace {

Plan planOf(const Board &taps)
{
    Plan plan;
    for (const Cell cell : taps.litCells())
        plan.push_back({cell});
    return plan;
}

} // namespace

std::optional<Witness> solve(const Board &wrong, Search &search)
{
    const System system(wrong.size());
    auto taps = system.solve(wrong);
    if (!taps)
        return std::move(taps.error());

    const SolutionSpace space(*taps, system.quietTopRows().first(std::min(system.nullity(), choiceBits)));
    const Pick best = *lightest(space.tapCount(), wrong.size().cellCount(), search.budget());
    search.offer(planOf(space.taps(best.choice)));
    const bool isComplete =
        system.nullity() <= 17 || (system.nullity() <= choiceBits && !search.budget().isSpent());
    search.raiseBound(isComplete ? best.taps : (wrong.litCount() + 4) / 5);
    return std::nullopt;
}

} // namespace flipwise::plus
