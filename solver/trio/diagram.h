#pragma once

#include "solver/trio/sheet.h"

namespace flipwise::trio {

struct Edge
{
    /// A node of the next level.
    std::uint16_t to = 0;
    Excess cost = unreachable;
};

struct Node
{
    /// The edge to follow if the level's cell is right, and if it is wrong.
    std::array<Edge, 2> edges;
    /// Of all paths, the share that comes through here.
    float share = 1;
};

using Level = std::vector<Node>;

/// A cost for each set of cells that may be left wrong in one row: the sum along the path that the set picks.
///
/// It has a level for each cell, from the left in odd rows and from the right in even ones. Before those
/// comes a level with one node, for a cell outside the board that is never wrong. All paths end in node 0.
struct Diagram
{
    /// Also for the end, which is one past the last level.
    std::size_t nodesAt(std::size_t level) const { return level < levels.size() ? levels[level].size() : 1; }

    std::vector<Level> levels;
    /// Added to every path.
    int offset = 0;
};

} // namespace flipwise::trio
