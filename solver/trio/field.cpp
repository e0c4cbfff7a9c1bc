#include "solver/trio/field.h"

namespace flipwise::trio {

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
