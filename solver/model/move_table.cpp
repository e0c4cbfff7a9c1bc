#include "solver/model/move_table.h"

#include <numeric>

namespace flipwise {

MoveTable::MoveTable(const Puzzle &puzzle) : m_layout(puzzle.layout())
{
    std::vector<int> &starts = m_movesOverCells.starts;
    starts.resize(size().cellCount() + 1);
    for (int move = 0; move < m_layout.moveCount(); ++move) {
        const std::vector<Flip> flips = puzzle.flipsOf(Move{move});
        if (!flips.empty())
            m_moves.push_back(Move{move});
        for (const Flip flip : flips) {
            m_cellsOfMoves.items.push_back(size().indexOf(flip.cell));
            ++starts[size().indexOf(flip.cell) + 1];
        }
        m_cellsOfMoves.starts.push_back(static_cast<int>(m_cellsOfMoves.items.size()));
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    std::vector<int> next = starts;
    m_movesOverCells.items.resize(m_cellsOfMoves.items.size());
    for (int move = 0; move < moveCount(); ++move) {
        for (const int cell : cellsOf(move))
            m_movesOverCells.items[next[cell]++] = move;
    }
}

} // namespace flipwise
