#pragma once

#include "solver/model/move.h"

#include <vector>

namespace flipwise {

/// Something drawn over the tiles.
struct Mark
{
    enum class Kind {
        /// A frame on one cell that a text speaks of.
        Cell,
        /// Where to click for one of many moves.
        Spot,
        /// The move to make now: the outline of its cells, and where to click.
        Next,
        /// A thin outline of what a click or Enter would flip.
        Preview,
        /// The keyboard's place.
        Cursor,
    };

    Kind kind = Kind::Cell;
    Move move;
    /// Shown on a Spot or Next where it fits, unless 0.
    int number = 0;

    friend bool operator==(const Mark &, const Mark &) = default;
};

using Marks = std::vector<Mark>;

inline Marks cellMarks(const std::vector<Cell> &cells)
{
    Marks marks;
    marks.reserve(cells.size());
    for (const Cell cell : cells)
        marks.push_back({Mark::Kind::Cell, {cell}});
    return marks;
}

} // namespace flipwise
