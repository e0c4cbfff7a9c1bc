#pragma once

#include "solver/search/budget.h"
#include "solver/trio/profile_step.h"

namespace flipwise::trio {

/// Larger tables fall out of the cache, so that step by step they would mostly wait for memory.
inline constexpr std::size_t largestUnslicedBytes = std::size_t{256} << 10U;
inline constexpr int stepsPerPass = 8;

/// Takes up to stepsPerPass steps over a large table, one slice at a time, and so reads and writes it just
/// once. Costs come out as from advance(), give or take one constant. Returns false if the budget ran out.
template <typename Cost>
bool advanceInSlices(std::span<const Step<Cost>> steps, std::span<const Cost> before, Cost *after,
                     const Budget &budget, int threads);

} // namespace flipwise::trio
