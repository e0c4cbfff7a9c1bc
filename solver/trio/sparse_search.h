#pragma once

#include "solver/trio/cost_to_go.h"

namespace flipwise::trio {

/// A Frontier has no room for more.
inline constexpr int widestSparseBoard = 62;

struct SparseOptions
{
    /// Looks only for plans shorter than this, which must have the parity of every plan.
    int toBeat = 0;
    /// The most states to keep after a square. With more than these, it keeps the most promising.
    std::size_t beam = 0;
    /// Gives up instead.
    bool keepsAll = false;
};

struct SparseResult
{
    /// The shortest that was found.
    std::optional<SquarePlan> plan;
    /// The plan's length, or else `toBeat`, unless the beam dropped a state that might have done better.
    int bound = 0;
};

/// The widest beam whose search stays within this memory.
std::size_t widestBeam(Size board, std::size_t bytes);

/// The profile programme on just those states whose moves so far and cost to go leave room for a shorter
/// plan. Nothing if it gives up, or the budget runs out.
std::optional<SparseResult> sparseSearch(const Board &wrong, CostToGo &costToGo, const Budget &budget,
                                         const SparseOptions &options);

} // namespace flipwise::trio
