#pragma once

#include "solver/model/layout.h"
#include "solver/model/solution.h"

#include <vector>

namespace flipwise {

/// Something that the board says about a cell or a move. Each kind has one meaning, and a shape of its own.
struct Mark
{
    /// Later kinds are drawn over earlier ones, whatever the order of a list.
    enum class Kind {
        /// The move has been made: a blue dot, or for an L a coloured piece.
        Played,
        /// One of a plan's moves: a green disc or piece.
        Planned,
        /// The move has been crossed out: a plain cross.
        Cross,
        /// The move may still be made: a hollow ring.
        Open,
        /// A thin outline of what a click or Enter would change.
        Preview,
        /// The move is to be crossed out now: a cross on a red disc.
        Struck,
        /// The move is only supposed: a question mark on a violet diamond.
        Supposed,
        /// The move is to be made now: a green target, and the outline of its cells.
        Next,
        /// The keyboard's place: four brackets.
        Cursor,
        /// The cell is wrong, and no open move reaches it: a warning sign.
        Stuck,
        /// The cell matters. It stays bright, and all cells without this mark dim.
        Look,
    };

    Kind kind = Kind::Look;
    /// Look and Stuck are on a cell, Preview and Cursor on either, and all others on a move.
    std::variant<Move, flipwise::Cell> on;
    /// How often the move is made, or the cell counts. From 2 on it shows, as "×2".
    int number = 0;
    /// What a text calls the cell of a Look, unless 0.
    char letter = 0;

    Move move() const { return std::get<Move>(on); }
    flipwise::Spot spotOn(const Layout &layout) const
    {
        const auto *cell = std::get_if<flipwise::Cell>(&on);
        return cell ? flipwise::Spot{*cell} : layout.spotOf(move());
    }

    friend auto operator<=>(const Mark &, const Mark &) = default;
};

using Marks = std::vector<Mark>;

Marks cellMarks(std::span<const Cell> cells, Mark::Kind kind = Mark::Kind::Look);
/// Looks, lettered from A on as far as the alphabet goes.
Marks letteredMarks(std::span<const Cell> cells);
/// One mark for each different move. A move that comes more than once has its count as its number.
Marks moveMarks(std::span<const Move> moves, Mark::Kind kind);
/// Looks on the cells that have a weight, with those above 1 as their numbers.
Marks witnessMarks(const Board &weights);

Marks &operator+=(Marks &marks, const Marks &more);

} // namespace flipwise
