#pragma once

#include "solver/model/puzzle.h"

#include <QPainterPath>
#include <QRectF>

namespace flipwise {

/// A block of one cell. Blocks join with `|`.
constexpr QRect blockOf(Cell cell)
{
    return {cell.column, cell.row, 1, 1};
}

constexpr QRect wholeBlock(Size size)
{
    return {0, 0, size.columns, size.rows};
}

/// Where a board's cells lie on a surface.
struct BoardLayout
{
    Rule rule = Rule::Plus;
    Size size;
    QPointF origin;
    /// From one cell to the next, the gap included.
    qreal pitch = 1;

    /// Of a block of cells, with columns as x and rows as y.
    QRectF blockRect(const QRect &cells) const
    {
        return {origin + QPointF(cells.topLeft()) * pitch, QSizeF(cells.size()) * pitch};
    }
    QRectF cellRect(Cell cell) const { return blockRect(blockOf(cell)); }
    QRectF bounds() const { return blockRect(wholeBlock(size)); }

    /// Where to click for a move: the middle of the cell, or for Trio of one of its quarters.
    QPointF spot(Move move) const;
    /// The move that a click here would make.
    std::optional<Move> moveAt(QPointF point) const;
    /// The cells that touch an area, with columns as x and rows as y.
    QRect cellsIn(const QRectF &area) const;
    /// A rounded line around the cells that a move flips.
    QPainterPath outline(Move move) const;

    /// As large as fits, in the middle.
    static BoardLayout fitted(Rule rule, Size size, const QRectF &area);
};

} // namespace flipwise
