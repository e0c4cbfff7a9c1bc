#include "solver/trio/cost_to_go.h"

namespace flipwise::trio {

namespace {

constexpr Frontier bit(int index)
{
    return Frontier{1} << index;
}

std::size_t tableCount(Size strip)
{
    return strip.rows + strip.columns - 1;
}

} // namespace

std::optional<CostToGo> CostToGo::build(std::span<const PricedStrip> strips, const Budget &budget)
{
    CostToGo result;
    for (const PricedStrip &strip : strips) {
        StripTables &tables = result.m_strips.emplace_back(strip);
        result.m_width += tables.width() - 1;
        for (int row = strip.wrong.rows() - 2; row >= 0; --row) {
            if (budget.isSpent())
                return std::nullopt;
            tables.fillRow(row);
        }
    }
    return result;
}

std::size_t CostToGo::bytesFor(std::span<const PricedStrip> strips)
{
    std::size_t bytes = 0;
    for (const PricedStrip &strip : strips)
        bytes += tableCount(strip.wrong.size()) * sizeof(PricedCost) << (strip.wrong.columns() + 1);
    return bytes;
}

Estimate CostToGo::after(Cell square)
{
    Estimate estimate;
    for (StripTables &strip : m_strips) {
        strip.addTerm(estimate, square, m_width);
        square.column -= strip.width() - 1;
    }
    return estimate;
}

CostToGo::StripTables::StripTables(const PricedStrip &strip)
    : m_size(strip.wrong.size()),
      m_sharesLeft(!strip.leftPrices.empty()),
      m_sharesRight(!strip.rightPrices.empty()),
      m_steps(stepsFor(strip)),
      m_tables(tableCount(m_size), width() + 1),
      m_offsets(tableCount(m_size))
{
    for (int index = 0; index < m_size.cellCount(); ++index)
        m_surcharges.push_back(strip.surchargeAt(m_size.cellAt(index)));
    const std::span<PricedCost> last = m_tables[m_size.rows - 1];
    std::ranges::fill(last, barred<PricedCost>);
    last[0] = 0;
}

void CostToGo::StripTables::fillRow(int row)
{
    // Backwards, a square drops its bottom right cell, and the first cell of a row is dropped without one.
    int from = row + 1;
    for (int column = width() - 1; column >= 0; --column) {
        const int dropped = m_size.indexOf({row + 1, column});
        const int to = column > 0 ? m_size.rows + column - 1 : row;
        const Step<PricedCost> step{column > 0, m_steps[dropped].exit};
        const int rebate = advance<PricedCost>(step, m_tables[from], m_tables[to].data());
        m_offsets[to] = m_offsets[from] + rebate - m_surcharges[dropped];
        from = to;
    }
    m_filledRow = row;
}

void CostToGo::StripTables::addTerm(Estimate &estimate, Cell played, int boardWidth)
{
    const int next = played.column + 1;
    const int lowerRowStart = boardWidth - next;
    Estimate::Term term;
    int table = 0;
    if (next >= 0 && next < width() - 1) {
        if (m_filledRow != played.row)
            fillRow(played.row);
        table = m_size.rows + next;
        const int upperCells = width() - next;
        term = {.upperMask = bit(upperCells) - 1,
                .lowerShift = lowerRowStart - upperCells,
                .lowerMask = bit(width() + 1) - bit(upperCells),
                .leftBit = bit(upperCells),
                .rightBit = bit(upperCells - 1)};
    } else {
        // Between two rows, a table has the strip's cells of one row above an unused bit.
        const bool isDone = next > 0;
        table = played.row + isDone;
        term = {.upperShift = (isDone ? lowerRowStart : -next) - 1,
                .upperMask = bit(width() + 1) - bit(1),
                .leftBit = bit(1),
                .rightBit = bit(width())};
    }
    term.table = m_tables[table].data();
    term.leftBit *= m_sharesLeft;
    term.rightBit *= m_sharesRight;
    if (played.column >= width())
        estimate.before.push_back(term);
    else
        (next >= 0 ? estimate.touched : estimate.after).push_back(term);
    estimate.offset += m_offsets[table];
}

} // namespace flipwise::trio
