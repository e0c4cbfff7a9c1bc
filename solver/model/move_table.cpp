#include "solver/model/move_table.h"

#include <algorithm>
#include <numeric>

namespace flipwise {

MoveTable::MoveTable(const Puzzle &puzzle) : m_size(puzzle.size()), m_moves(puzzle.moves())
{
    std::vector<int> &starts = m_movesOverCells.starts;
    starts.resize(m_size.cellCount() + 1);
    for (const Move move : m_moves) {
        for (const Cell cell : puzzle.changedBy(move)) {
            m_cellsOfMoves.items.push_back(m_size.indexOf(cell));
            ++starts[m_size.indexOf(cell) + 1];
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

int MoveTable::indexOf(Move move) const
{
    return static_cast<int>(std::ranges::lower_bound(m_moves, move) - m_moves.begin());
}

} // namespace flipwise
