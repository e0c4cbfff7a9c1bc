#pragma once

#include "solver/search/parallel.h"
#include "solver/trio/profile.h"

namespace flipwise::trio {

/// Calls solveOne(index, options) for each of `count` strips of at most this size, on as many threads as the
/// memory allows and the work repays. `options` holds one thread's share of the memory.
/// Returns false if the budget ran out, which may leave strips out.
template <typename Cost>
bool forEachStrip(std::size_t count, Size largest, const Budget &budget, const auto &solveOne)
{
    constexpr std::size_t bytesWorthAThread = std::size_t{16} << 20U;
    const std::size_t bytesSwept = count * largest.cellCount() * sizeof(Cost) << (largest.columns + 1);
    const std::size_t useful = std::min({count, bytesSwept / bytesWorthAThread,
                                         budget.tableBytes() / leastProfileBytes<Cost>(largest.columns)});
    const int threads = budget.threadsUpTo(useful);

    parallelFor(threads, count, [&](std::size_t index, int) {
        if (!budget.isSpent())
            solveOne(index, ProfileOptions{.tableBytes = budget.tableBytes() / threads});
    });
    return !budget.isSpent();
}

} // namespace flipwise::trio
