#include "solver/plus/tile_bound.h"

#include "solver/linear/tiles.h"

namespace flipwise::plus {

namespace {

linear::Digits digitsOf(const Board &taps)
{
    linear::Digits digits(taps.size().cellCount(), 2);
    for (int row = 0; row < taps.rows(); ++row)
        for (int column = 0; column < taps.columns(); ++column)
            digits.set(taps.size().indexOf({row, column}), taps.state({row, column}));
    return digits;
}

} // namespace

TileBound::TileBound(std::span<const Line> quietTopRows, BestPlan &best) : m_best(best)
{
    constexpr std::size_t mostDigits = std::size_t{1} << 24U;
    const Board blank(best.taps().size());
    if (quietTopRows.size() * blank.size().cellCount() > mostDigits)
        return;
    linear::Coset solutions{digitsOf(best.taps())};
    for (const Line &topRow : quietTopRows) {
        if (best.isFinal())
            return;
        solutions.patterns.push_back({digitsOf(chasedTaps(blank, topRow)), 2});
    }
    m_solutions = std::move(solutions);
}

void TileBound::raise(linear::Bits effort) const
{
    if (!m_solutions || m_best.isFinal())
        return;
    const std::vector<Cell> everyTap = Board(m_best.taps().size(), 1).litCells();
    m_best.raiseBound(linear::Tiles(*m_solutions, everyTap, effort, m_best.budget()).bound());
}

} // namespace flipwise::plus
