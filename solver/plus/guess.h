#pragma once

#include "solver/plus/best_plan.h"
#include "solver/plus/chase.h"

namespace flipwise::plus {

/// Looks for a good plan at any nullity, in eight scans that cost about this much each. It proves nothing.
void guess(const Board &wrong, std::span<const Line> quietTopRows, double nanosecondsAScan, BestPlan &best);

} // namespace flipwise::plus
