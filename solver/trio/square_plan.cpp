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

/// For each set of corners, a bit for each of its moves.
constexpr auto turnsFor = [] {
    std::array<std::uint8_t, cornerSets> turns{};
    for (Corners flipped = 0; flipped < cornerSets; ++flipped) {
        for (const Turn turn : allTurns) {
            if ((movesOf(flipped) & sparedBy(turn)) != 0)
                turns[flipped] |= bitOf(turn);
        }
    }
    return turns;
}();

/// For each set of wrong cells in a square, the flips that clear the corners that are `due` and looks
/// cheapest, when a cell left wrong counts as half a move.
constexpr std::array<Corners, cornerSets> greedyChoices(Corners due)
{
    std::array<Corners, cornerSets> choices{};
    for (Corners wrong = 0; wrong < cornerSets; ++wrong) {
        const auto cost = [wrong](Corners flipped) {
            return 2 * movesFor[flipped] + std::popcount<Corners>(wrong ^ flipped);
        };
        choices[wrong] = wrong;
        for (Corners flipped = 0; flipped < cornerSets; ++flipped) {
            if (((wrong ^ flipped) & due) == 0 && cost(flipped) < cost(choices[wrong]))
                choices[wrong] = flipped;
        }
    }
    return choices;
}

/// By whether the square lies in the last column (1) and in the last row (2).
constexpr std::array greedyTable{greedyChoices(topLeft), greedyChoices(topLeft | topRight),
                                 greedyChoices(topLeft | bottomLeft), greedyChoices(wholeSquare)};

} // namespace

SquarePlan::SquarePlan(Size board, const Plan &plan)
    : m_squares{board.rows - 1, board.columns - 1}, m_flips(m_squares.cellCount())
{
    const Layout layout({Rule::Trio}, board);
    for (const Move move : plan) {
        const Spot spot = layout.spotOf(move);
        m_flips[m_squares.indexOf(squareOf(spot))] ^= wholeSquare ^ sparedBy(spot.turn);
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
            const Corners flipped = greedyTable[(column == columns - 1) + 2 * (row == rows - 1)][lit];
            for (int corner = 0; corner < 4; ++corner)
                wrong.setLit(cellAt(corner), ((lit ^ flipped) >> corner) & 1U);
            plan.set({row, column}, flipped);
        }
    }
    return plan;
}

int SquarePlan::moveCount() const
{
    return std::transform_reduce(m_flips.begin(), m_flips.end(), 0, std::plus(),
                                 [](Corners flipped) { return movesFor[flipped]; });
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

void SquarePlan::paste(const SquarePlan &part, Columns columns)
{
    for (int row = 0; row < part.m_squares.rows; ++row)
        for (int column = 0; column < part.m_squares.columns; ++column)
            set({row, columns.first + column}, part.at({row, column}));
}

Field::Field(const Puzzle &puzzle) : m_wrong(puzzle.wrongCells())
{
    if (puzzle.isPlain())
        return;
    m_wrong = drawBoard(size(), [this](Cell cell) { return m_wrong.isLit(cell); });
    m_bars = drawBoard({size().rows - 1, size().columns - 1}, [&](Cell square) {
        int bars = 0;
        for (const Turn turn : allTurns) {
            const Cell elbow{square.row + (rowStep(turn) < 0), square.column + (columnStep(turn) < 0)};
            bars |= puzzle.isLegal(puzzle.layout().moveAt({elbow, turn})) ? 0 : sparedBy(turn);
        }
        return bars;
    });
}

bool Field::isClearedBy(const SquarePlan &plan) const
{
    const auto isBarred = [&](Cell square) { return (movesOf(plan.at(square)) & barsAt(square)) != 0; };
    return plan.effect() == m_wrong && cellsWhere(m_bars.size(), isBarred).empty();
}

Field Field::transposed() const
{
    Field field(m_wrong.transposed());
    field.m_bars = drawBoard(m_bars.size().transposed(), [this](Cell square) {
        return transposedCorners(barsAt({square.column, square.row}));
    });
    return field;
}

Field Field::part(Columns columns, Board wrong) const
{
    Field field(std::move(wrong));
    field.m_bars = drawBoard({m_bars.rows(), columns.width() - 1}, [&](Cell square) {
        return barsAt({square.row, columns.first + square.column});
    });
    return field;
}

} // namespace flipwise::trio
