#pragma once

#include "solver/plus/best_plan.h"
#include "solver/plus/chase.h"

namespace flipwise::plus {

/// Above this nullity a proof takes long enough for a good plan to be worth having first.
inline constexpr int quickProofNullity = 48;

/// Finds and proves the shortest plan in about 2^(nullity / 2) steps, if the budget allows. Takes a basis of
/// at most 64 quiet patterns, and does nothing if more than 32 dimensions fall on one class of cells.
void searchByClasses(const Board &wrong, std::span<const Line> quietTopRows, BestPlan &best);

} // namespace flipwise::plus
