#include "solver/reasons/finders.h"

#include <algorithm>
#include <array>
#include <bit>

namespace flipwise::reasons {

namespace {

/// Looks for wrong cells of which no open move flips two.
class ApartSearch
{
public:
    static constexpr int mostCells = 64;

    /// There must be at most `mostCells` wrong cells.
    explicit ApartSearch(const Knowledge &known) : m_cells(known.wrongCells())
    {
        std::vector<std::uint64_t> cellsOfMove(known.moveCount());
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            for (const int move : known.table().movesOver(m_cells[i]))
                cellsOfMove[move] |= known.isOpen(move) ? bit(i) : 0;
        }
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            m_all |= bit(i);
            m_joined[i] = bit(i);
            for (const int move : known.table().movesOver(m_cells[i]))
                m_joined[i] |= cellsOfMove[move];
        }
    }

    /// The sets of this size that it finds within so many tries.
    std::vector<std::vector<int>> find(int size, int tries)
    {
        m_tries = tries;
        extend(0, m_all, size);
        return std::move(m_found);
    }

private:
    static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index; }

    // NOLINTNEXTLINE(misc-no-recursion): at most maxNamedCells deep.
    void extend(std::uint64_t chosen, std::uint64_t free, int missing)
    {
        if (missing == 0) {
            std::vector<int> &cells = m_found.emplace_back();
            for (; chosen != 0; chosen &= chosen - 1)
                cells.push_back(m_cells[std::countr_zero(chosen)]);
            return;
        }
        while (std::popcount(free) >= missing && m_tries-- > 0) {
            const int cell = loneliest(free);
            extend(chosen | bit(cell), free & ~m_joined[cell], missing - 1);
            free &= ~bit(cell);
        }
    }

    int loneliest(std::uint64_t free) const
    {
        int best = 0;
        int fewest = mostCells + 1;
        for (std::uint64_t rest = free; rest != 0; rest &= rest - 1) {
            const int cell = std::countr_zero(rest);
            if (const int joined = std::popcount(m_joined[cell] & free); joined < fewest) {
                fewest = joined;
                best = cell;
            }
        }
        return best;
    }

    std::vector<int> m_cells;
    std::array<std::uint64_t, mostCells> m_joined{};
    std::uint64_t m_all = 0;
    std::vector<std::vector<int>> m_found;
    int m_tries = 0;
};

bool mayBeApart(const Knowledge &known, int size)
{
    return known.isCounted() && size >= 2 && size <= maxNamedCells && known.wrongCount() >= size
           && known.wrongCount() <= ApartSearch::mostCells;
}

} // namespace

void findApart(const Knowledge &known, Chain &found)
{
    constexpr int tries = 200;
    if (!mayBeApart(known, known.left()))
        return;
    std::vector<bool> isSkipped(known.moveCount());
    for (std::vector<int> &cells : ApartSearch(known).find(known.left(), tries)) {
        // No open move flips two of them, so those that flip any are the odd ones.
        const std::vector<int> reaching = oddMoves(known.table(), cells);
        Inference step{.why = Why::Count, .plays = false, .cells = std::move(cells)};
        for (int move = 0; move < known.moveCount(); ++move) {
            if (known.isOpen(move) && !isSkipped[move] && !std::ranges::binary_search(reaching, move)) {
                step.moves.push_back(move);
                isSkipped[move] = true;
            }
        }
        if (!step.moves.empty())
            found.push_back(std::move(step));
    }
}

std::vector<int> tooManyApart(const Knowledge &known)
{
    const int size = known.left() + 1;
    if (!mayBeApart(known, size))
        return {};
    const std::vector<std::vector<int>> sets = ApartSearch(known).find(size, size);
    return sets.empty() ? std::vector<int>() : sets.front();
}

} // namespace flipwise::reasons
