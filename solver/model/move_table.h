#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// Which moves change which cells, worked out once for a search. Moves go by their place in Puzzle::moves(),
/// and cells by Size::indexOf(). Every list rises.
class MoveTable
{
public:
    explicit MoveTable(const Puzzle &puzzle);

    Size size() const { return m_size; }
    int moveCount() const { return static_cast<int>(m_moves.size()); }
    const std::vector<Move> &moves() const { return m_moves; }
    /// The move must be legal.
    int indexOf(Move move) const;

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

    Size m_size;
    std::vector<Move> m_moves;
    Lists m_cellsOfMoves;
    Lists m_movesOverCells;
};

} // namespace flipwise
