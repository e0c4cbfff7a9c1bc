#include "solver/trio/diagram.h"

#include <algorithm>
#include <bit>

namespace flipwise::trio {

namespace {

constexpr unsigned wrongBefore(Play play, bool entersWrong)
{
    return play.before % 2 * topLeft + play.taken * topRight + play.before / 2 * bottomLeft
           + entersWrong * bottomRight;
}

constexpr unsigned wrongAfter(Play play)
{
    return play.after % 2 * topRight + play.left * bottomLeft + play.after / 2 * bottomRight;
}

constexpr SquareCosts squareCosts(MoveSet bars, bool entersWrong)
{
    SquareCosts costs{};
    for (unsigned index = 0; index < 4 * carryCount * carryCount; ++index) {
        const Play play{index % 4, index / 4 % 4, index / 16 % 2, index / 32};
        const unsigned before = wrongBefore(play, entersWrong);
        const Corners flipped = before ^ wrongAfter(play);
        const int excess = (movesFor[flipped] + std::popcount(wrongAfter(play)) - std::popcount(before)) / 2;
        const auto cost =
            static_cast<Excess>((movesOf(flipped) & bars) != 0 ? unreachable : excess + squareSurcharge);
        costs.forwards[play.taken][play.left][play.before ^ play.after][play.after] = cost;
        costs.backwards[play.taken][play.left][play.before ^ play.after][play.before] = cost;
    }
    return costs;
}

constexpr auto allSquareCosts = [] {
    std::array<std::array<SquareCosts, 2>, cornerSets> all{};
    for (MoveSet bars = 0; bars < cornerSets; ++bars)
        all[bars] = {squareCosts(bars, false), squareCosts(bars, true)};
    return all;
}();

} // namespace

bool isWrongAt(const Field &field, int row, int level)
{
    const Cell cell{row, row % 2 == 0 ? field.size().columns - level : level - 1};
    return field.size().contains(cell) && field.wrong().isLit(cell);
}

const SquareCosts &Crossing::costsAt(int step) const
{
    return allSquareCosts[hasSquare(step) ? reflected(m_field.barsAt(squareAt(step))) : wholeSquare]
                         [isWrongAt(m_field, m_newRow, step + 1)];
}

void Crossing::record(int step, Play play, SquarePlan &plan) const
{
    if (hasSquare(step))
        plan.set(squareAt(step),
                 reflected(wrongBefore(play, isWrongAt(m_field, m_newRow, step + 1)) ^ wrongAfter(play)));
}

Cell Crossing::squareAt(int step) const
{
    return {std::min(m_oldRow, m_newRow), runsLeft() ? m_field.size().columns - 1 - step : step - 1};
}

std::uint8_t Crossing::reflected(std::uint8_t corners) const
{
    if (runsLeft())
        corners = (corners & (topLeft | bottomLeft)) << 1U | (corners & (topRight | bottomRight)) >> 1U;
    if (m_newRow < m_oldRow)
        corners = (corners & (topLeft | topRight)) << 2U | corners >> 2U;
    return corners;
}

} // namespace flipwise::trio
