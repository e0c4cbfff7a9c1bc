#pragma once

#include "solver/trio/cost_to_go.h"

namespace flipwise::trio {

/// A Frontier has no room for more.
inline constexpr int widestSparseBoard = 62;

struct SparseOptions
{
    /// Looks only for plans shorter than this, which must be the length of a known one.
    int toBeat = 0;
    /// The most states to keep after a square. With more than these, it keeps the most promising.
    std::size_t beam = 0;
};

struct SparseResult
{
    /// Shorter than the plan to beat.
    std::optional<SquarePlan> plan;
    /// Meets the best plan's length unless the beam had to drop a state that might have led to a better one.
    int bound = 0;
};

/// The widest beam whose search stays within this memory.
std::size_t widestBeam(Size board, std::size_t bytes);

/// The profile programme on just those states whose moves so far and cost to go leave room for a shorter
/// plan. Nothing if the budget runs out.
std::optional<SparseResult> sparseSearch(const Board &wrong, CostToGo &costToGo, const Budget &budget,
                                         const SparseOptions &options);

} // namespace flipwise::trio
