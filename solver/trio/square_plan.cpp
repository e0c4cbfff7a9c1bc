#include "solver/trio/square_plan.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace flipwise::trio {

namespace {

constexpr Cell squareOf(Spot spot)
{
    return {spot.cell.row + std::min(rowStep(spot.turn), 0),
            spot.cell.column + std::min(columnStep(spot.turn), 0)};
}

constexpr unsigned bitOf(Turn turn)
{
    return 1U << static_cast<unsigned>(turn);
}

/// For each pattern, a bit for each of its moves.
constexpr auto turnsFor = [] {
    std::array<std::uint8_t, patternCount> turns{};
    for (Pattern pattern = 0; pattern < patternCount; ++pattern) {
        for (const Turn turn : allTurns) {
            if ((movesOf(pattern) & sparedBy(turn)) != 0)
                turns[pattern] |= bitOf(turn);
        }
    }
    return turns;
}();

/// For each set of wrong cells in a square, the pattern that clears the corners that are `due` and looks
/// cheapest, when a cell left wrong counts as half a move.
constexpr std::array<Pattern, patternCount> greedyChoices(Pattern due)
{
    std::array<Pattern, patternCount> choices{};
    for (Pattern wrong = 0; wrong < patternCount; ++wrong) {
        const auto cost = [wrong](Pattern pattern) {
            return 2 * movesFor[pattern] + std::popcount<Pattern>(wrong ^ pattern);
        };
        choices[wrong] = wrong;
        for (Pattern pattern = 0; pattern < patternCount; ++pattern) {
            if (((wrong ^ pattern) & due) == 0 && cost(pattern) < cost(choices[wrong]))
                choices[wrong] = pattern;
        }
    }
    return choices;
}

/// By whether the square lies in the last column (1) and in the last row (2).
constexpr std::array greedyTable{greedyChoices(topLeft), greedyChoices(topLeft | topRight),
                                 greedyChoices(topLeft | bottomLeft), greedyChoices(wholeSquare)};

} // namespace

SquarePlan::SquarePlan(Size board, const Plan &plan)
    : m_squares{board.rows - 1, board.columns - 1}, m_patterns(m_squares.cellCount())
{
    const Layout layout({Rule::Trio}, board);
    for (const Move move : plan) {
        const Spot spot = layout.spotOf(move);
        m_patterns[m_squares.indexOf(squareOf(spot))] ^= wholeSquare ^ sparedBy(spot.turn);
    }
}

SquarePlan SquarePlan::greedy(Board wrong)
{
    SquarePlan plan(wrong.size());
    const auto [rows, columns] = plan.m_squares;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto cellAt = [&](int corner) { return Cell{row + corner / 2, column + corner % 2}; };
            unsigned lit = 0;
            for (int corner = 0; corner < 4; ++corner)
                lit |= static_cast<unsigned>(wrong.isLit(cellAt(corner))) << corner;
            const Pattern pattern = greedyTable[(column == columns - 1) + 2 * (row == rows - 1)][lit];
            for (int corner = 0; corner < 4; ++corner)
                wrong.setLit(cellAt(corner), ((lit ^ pattern) >> corner) & 1U);
            plan.set({row, column}, pattern);
        }
    }
    return plan;
}

int SquarePlan::moveCount() const
{
    return std::transform_reduce(m_patterns.begin(), m_patterns.end(), 0, std::plus(),
                                 [](Pattern pattern) { return movesFor[pattern]; });
}

Plan SquarePlan::toPlan() const
{
    const Layout layout({Rule::Trio}, {m_squares.rows + 1, m_squares.columns + 1});
    Plan plan;
    plan.reserve(moveCount());
    for (int row = 0; row <= m_squares.rows; ++row) {
        for (int column = 0; column <= m_squares.columns; ++column) {
            const auto made = [&](Turn turn) {
                return turnsFor[atOrNone(squareOf({{row, column}, turn}))] & bitOf(turn);
            };
            unsigned turns =
                made(Turn::DownRight) | made(Turn::DownLeft) | made(Turn::UpLeft) | made(Turn::UpRight);
            for (; turns != 0; turns &= turns - 1)
                plan.push_back(layout.moveAt({{row, column}, static_cast<Turn>(std::countr_zero(turns))}));
        }
    }
    return plan;
}

bool SquarePlan::flips(Cell cell) const
{
    const auto [row, column] = cell;
    const unsigned corners = atOrNone({row, column}) ^ (atOrNone({row, column - 1}) / topRight)
                             ^ (atOrNone({row - 1, column}) / bottomLeft)
                             ^ (atOrNone({row - 1, column - 1}) / bottomRight);
    return corners & 1U;
}

Board SquarePlan::effect() const
{
    return drawBoard(boardSize(), [this](Cell cell) { return flips(cell); });
}

SquarePlan SquarePlan::transposed() const
{
    SquarePlan result(boardSize().transposed());
    for (int row = 0; row < m_squares.rows; ++row) {
        for (int column = 0; column < m_squares.columns; ++column)
            result.set({column, row}, transposedCorners(at({row, column})));
    }
    return result;
}

SquarePlan SquarePlan::part(Columns columns) const
{
    SquarePlan result({m_squares.rows + 1, columns.width()});
    for (int row = 0; row < m_squares.rows; ++row)
        for (int column = columns.first; column < columns.last; ++column)
            result.set({row, column - columns.first}, at({row, column}));
    return result;
}

void SquarePlan::paste(const SquarePlan &part, Cell corner)
{
    for (int row = 0; row < part.m_squares.rows; ++row)
        for (int column = 0; column < part.m_squares.columns; ++column)
            set({corner.row + row, corner.column + column}, part.at({row, column}));
}

} // namespace flipwise::trio
