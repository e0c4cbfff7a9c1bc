#pragma once

#include "solver/model/layout.h"
#include "solver/model/solution.h"

#include <vector>

namespace flipwise {

/// Something drawn over the tiles.
struct Mark
{
    /// Later kinds are drawn over earlier ones, whatever the order of a list.
    enum class Kind {
        /// A move that the player has made: a quiet dot, or the outline of an L. The number is how often.
        Played,
        /// A move of the plan that won. BoardCanvas::celebrate() reveals these. The number is how often.
        Pattern,
        /// A cell to look at: it lights up.
        Look,
        /// A frame on a cell that a text speaks of. The number is its weight in a witness.
        Cell,
        /// A move that the player has crossed out.
        Cross,
        /// A move that a reason counts as still open.
        Open,
        /// A move that a reason crosses out. The number is its place in a trial.
        Struck,
        /// A move that a trial only supposes. The number is its place in the trial.
        Ghost,
        /// A thin outline of what a click or Enter would change.
        Preview,
        /// The keyboard's place.
        Cursor,
        /// Where to click for one of many moves. The number is its place in a plan.
        Spot,
        /// The move to make now: the outline of its cells, and where to click. Numbered like a Spot.
        Next,
    };

    Kind kind = Kind::Cell;
    /// Look and Cell are on a cell, Cursor is on either, and all others are on a move.
    std::variant<Move, flipwise::Cell> on;
    /// Shown where it fits, unless 0.
    int number = 0;

    Move move() const { return std::get<Move>(on); }
    flipwise::Spot spotOn(const Layout &layout) const
    {
        const auto *cell = std::get_if<flipwise::Cell>(&on);
        return cell ? flipwise::Spot{*cell} : layout.spotOf(move());
    }

    friend auto operator<=>(const Mark &, const Mark &) = default;
};

using Marks = std::vector<Mark>;

Marks cellMarks(std::span<const Cell> cells, Mark::Kind kind = Mark::Kind::Cell);
/// One mark for each different move. A move that comes more than once has its count as its number.
Marks moveMarks(std::span<const Move> moves, Mark::Kind kind);
/// Frames the cells that have a weight, and shows the weights unless all are 1.
Marks witnessMarks(const Board &weights);

Marks &operator+=(Marks &marks, const Marks &more);

} // namespace flipwise
