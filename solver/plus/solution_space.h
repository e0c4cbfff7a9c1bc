#pragma once

#include "solver/plus/cell_class.h"
#include "solver/plus/chase.h"
#include "solver/plus/counting.h"

namespace flipwise::plus {

/// All the sums of one set of taps with any of up to 64 quiet patterns.
struct SolutionSpace
{
    SolutionSpace(Board start, std::span<const Line> quietTopRows);

    /// The sum of `base` and the patterns whose bits are set.
    Board taps(std::uint64_t patterns) const;
    /// The taps on the whole board. The dimension must fit a Choice.
    TapCount tapCount() const;
    TapCount tapCount(CellClass cells) const;

    Board base;
    int dimension = 0;
    /// For each cell, in reading order.
    std::vector<Cover> covers;
};

/// The lightest sum of these taps with any of a few quiet patterns: no more than one block of a Transform
/// holds.
Board lightestSum(Board taps, std::span<const Line> quietTopRows);

} // namespace flipwise::plus
