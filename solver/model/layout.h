#pragma once

#include "solver/model/rules.h"

#include <span>
#include <variant>

namespace flipwise {

/// Where the two arms of an L point from its elbow, in clockwise order.
enum class Turn : std::uint8_t { DownRight, DownLeft, UpLeft, UpRight };
inline constexpr std::array allTurns{Turn::DownRight, Turn::DownLeft, Turn::UpLeft, Turn::UpRight};

constexpr int rowStep(Turn turn)
{
    return turn == Turn::DownRight || turn == Turn::DownLeft ? 1 : -1;
}

constexpr int columnStep(Turn turn)
{
    return turn == Turn::DownRight || turn == Turn::UpRight ? 1 : -1;
}

constexpr Turn turnTowards(bool down, bool right)
{
    if (down)
        return right ? Turn::DownRight : Turn::DownLeft;
    return right ? Turn::UpRight : Turn::UpLeft;
}

/// Where a move is played: a cell of Layout::places(), and for an L the quarter of it that its arms enclose.
struct Spot
{
    Cell cell;
    Turn turn = Turn::DownRight;

    friend constexpr auto operator<=>(const Spot &, const Spot &) = default;
};

/// The cells of an L.
using Triple = std::array<Cell, 3>;
/// What files and people call a move: the tapped cell, the cells of an L, or the name of a switch.
using MoveName = std::variant<Cell, Triple, std::string>;

/// The rows and columns of a name's cells in turn, counted from 1. A switch has none.
std::vector<int> numbersOf(const MoveName &name);
/// The name that two or six such numbers make.
std::optional<MoveName> nameFromNumbers(std::span<const int> numbers);

/// Where each light and each move of a puzzle is. It is cheap to make, and knows nothing of holes and locks.
class Layout
{
public:
    /// What the player presses to make a move.
    enum class Handle {
        Cell,
        /// A quarter of the L's elbow.
        Quarter,
        /// A switch beside the lights.
        Switch
    };

    Layout(const Rules &rules, Size size);

    Handle handle() const { return m_handle; }
    Tiles tiles() const { return m_tiles; }
    bool wraps() const { return m_wraps; }
    /// One row whose ends meet.
    bool isRing() const { return m_wraps && m_size.rows == 1 && m_size.columns >= 3; }
    /// Of the lights.
    Size size() const { return m_size; }
    /// The lights, and in further rows the switches.
    Size places() const;

    /// The rows of the table of moves, the empty ones included.
    int moveCount() const;
    /// Those that a spot can have.
    std::span<const Turn> turns() const
    {
        return std::span(allTurns).first(m_handle == Handle::Quarter ? allTurns.size() : 1);
    }
    Spot spotOf(Move move) const;
    /// Whether moves are played on this place, unless a hole or a lock bars them. It takes any position.
    bool isHandle(Cell place) const;
    /// The spot's cell must be a handle.
    Move moveAt(Spot spot) const
    {
        if (m_handle == Handle::Switch)
            return Move{(spot.cell.row - m_size.rows) * switchesInRow() + spot.cell.column};
        const int cell = m_size.indexOf(spot.cell);
        return Move{m_handle == Handle::Quarter ? 4 * cell + static_cast<int>(spot.turn) : cell};
    }

    /// The position at this offset, around the edge if the edges meet. It may lie outside the board.
    Cell shifted(Cell cell, Cell offset) const;
    /// To a cell itself and to those that share an edge with it, in reading order.
    std::span<const Cell> neighbourOffsets() const;
    /// In reading order. They may lie outside the board.
    Triple cellsOfL(Spot spot) const;

    MoveName nameOf(Move move) const;
    /// The cells of an L may come in any order.
    std::optional<Move> moveNamed(const MoveName &name) const;

private:
    int switchesInRow() const;

    Size m_size;
    Handle m_handle = Handle::Cell;
    Tiles m_tiles;
    bool m_wraps;
    Switches m_switches;
};

} // namespace flipwise
