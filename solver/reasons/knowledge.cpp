#include "solver/reasons/knowledge.h"

#include "solver/search/random.h"

#include <algorithm>

namespace flipwise::reasons {

Knowledge::Knowledge(const MoveTable &table, const Puzzle &puzzle, int left, bool isCounted)
    : m_table(&table),
      m_cells(table.size().cellCount()),
      m_moves(table.moveCount()),
      m_openByFixes(1),
      m_left(left),
      m_isCounted(isCounted)
{
    static_assert(allTurns.size() * maxPlayableSide * maxPlayableSide <= moveBits);
    Random random(0);
    for (const Move legal : table.moves()) {
        const int move = indexOf(legal);
        m_moves[move].hash = (random.next() & ~moveBits) | move;
        m_openByFixes.resize(std::max(m_openByFixes.size(), table.cellsOf(move).size() + 1));
        toggleOpen(move);
    }
    for (const Cell cell : puzzle.wrongCells().litCells())
        flip(table.size().indexOf(cell));
}

std::vector<int> Knowledge::wrongCells() const
{
    std::vector<int> cells;
    cells.reserve(m_wrongCount);
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (isWrong(cell))
            cells.push_back(cell);
    }
    return cells;
}

int Knowledge::mostFixed() const
{
    int most = largestMove();
    while (most > 0 && m_openByFixes[most] == 0)
        --most;
    return most;
}

void Knowledge::settle(int move, bool play)
{
    m_work += std::ssize(m_table->cellsOf(move));
    m_trail.push_back({move, play});
    toggleOpen(move);
    if (play) {
        --m_left;
        for (const int cell : m_table->cellsOf(move))
            flip(cell);
    }
}

void Knowledge::rewind(int mark)
{
    for (; this->mark() > mark; m_trail.pop_back()) {
        const auto [move, isPlayed] = m_trail.back();
        if (isPlayed) {
            ++m_left;
            for (const int cell : m_table->cellsOf(move))
                flip(cell);
        }
        toggleOpen(move);
    }
}

void Knowledge::toggleOpen(int move)
{
    MoveState &state = m_moves[move];
    state.isOpen = !state.isOpen;
    const int change = state.isOpen ? 1 : -1;
    m_openByFixes[state.fixes] += change;
    for (const int cell : m_table->cellsOf(move)) {
        m_cells[cell].open += change;
        m_cells[cell].hash ^= state.hash;
    }
}

void Knowledge::flip(int cell)
{
    m_cells[cell].isWrong = !isWrong(cell);
    const int change = isWrong(cell) ? 1 : -1;
    m_wrongCount += change;
    for (const int move : m_table->movesOver(cell)) {
        MoveState &state = m_moves[move];
        if (state.isOpen) {
            --m_openByFixes[state.fixes];
            ++m_openByFixes[state.fixes + change];
        }
        state.fixes += change;
    }
}

} // namespace flipwise::reasons
