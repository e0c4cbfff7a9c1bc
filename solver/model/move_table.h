#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// Which cells each move changes, written out once for a search. Moves go by indexOf(), and cells by
/// Size::indexOf(). Every list of them rises.
class MoveTable
{
public:
    explicit MoveTable(const Puzzle &puzzle);

    Size size() const { return m_layout.size(); }
    const Layout &layout() const { return m_layout; }
    /// The rows, the empty ones included.
    int moveCount() const { return static_cast<int>(m_cellsOfMoves.starts.size()) - 1; }
    /// The legal ones, whose rows are not empty.
    const std::vector<Move> &moves() const { return m_moves; }

    std::span<const int> cellsOf(int move) const { return m_cellsOfMoves[move]; }
    /// None for a hole, and for a cell that no move reaches.
    std::span<const int> movesOver(int cell) const { return m_movesOverCells[cell]; }

private:
    /// Many short lists, end to end.
    struct Lists
    {
        std::span<const int> operator[](int list) const
        {
            return {items.data() + starts[list], items.data() + starts[list + 1]};
        }

        std::vector<int> starts{0};
        std::vector<int> items;
    };

    Layout m_layout;
    std::vector<Move> m_moves;
    Lists m_cellsOfMoves;
    Lists m_movesOverCells;
};

} // namespace flipwise
