#pragma once

#include "solver/plus/best_plan.h"
#include "solver/plus/chase.h"

namespace flipwise::plus {

/// Looks for a good plan with a fixed, small amount of work, at any nullity. It proves nothing.
void guess(const Board &wrong, std::span<const Line> quietTopRows, BestPlan &best);

} // namespace flipwise::plus
