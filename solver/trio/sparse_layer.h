#pragma once

#include "solver/budget.h"
#include "solver/trio/estimate.h"

#include <optional>

namespace flipwise::trio {

/// The best way found to one frontier.
struct Node
{
    Frontier frontier = 0;
    /// Its ancestor among the nodes at the start of this row.
    std::uint64_t origin : 23 = 0;
    std::uint64_t moves : 16 = 0;
    /// No plan that goes this way costs less, in the units of PricedCost.
    std::uint64_t least : 25 = 0;
};

/// Sorted by frontier, with none twice.
using Layer = std::vector<Node>;

/// The most nodes that `origin` can tell apart.
inline constexpr std::size_t largestLayer = std::size_t{1} << 23U;
/// What playSquare() may take for each node: eight children in lists with room to grow, and their ranking.
inline constexpr std::size_t playBytesPerNode = 8 * (2 * sizeof(Node) + sizeof(int)) + 2 * sizeof(Node);

struct SquareTurn
{
    int boardWidth = 0;
    /// Whether the square's bottom right cell, which is new to the frontier, is wrong.
    bool entersWrong = false;
    /// The last square of a row must clear its top right cell too.
    bool endsRow = false;
    /// For the frontier after the square.
    Estimate estimate;
    /// A child that must cost more than this is of no use.
    int limit = 0;
    std::size_t beam = 0;
};

struct Children
{
    Layer layer;
    /// The lowest `least` of those that were within the limit, but not within the beam.
    std::optional<int> bestDropped;
};

/// Plays every pattern that clears the frontier's first cell. The result does not depend on the threads.
/// Nothing if the budget runs out.
std::optional<Children> playSquare(const Layer &parents, const SquareTurn &turn, const Budget &budget);

} // namespace flipwise::trio
