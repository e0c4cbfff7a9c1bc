#pragma once

#include "solver/model/puzzle.h"

#include <QRect>

namespace flipwise {

/// Where a board's cells lie on a surface.
struct BoardLayout
{
    enum class Form {
        Grid,
        /// A grid whose edges meet. Around it runs a rim that shows a slice of each opposite edge.
        Wrapped,
        /// One row on a circle, clockwise from the top.
        Ring
    };

    /// At the origin, with a pitch of 1.
    static BoardLayout of(const Puzzle &puzzle);
    /// As large as fits, on whole device pixels, and in the middle.
    static BoardLayout fitted(const Puzzle &puzzle, const QRectF &area, qreal largestPitch, qreal pixelRatio);

    Form form = Form::Grid;
    /// Each quarter of a cell is a move of its own.
    bool quartered = false;
    Size size;
    /// The top left corner of bounds().
    QPointF origin;
    /// From one cell to the next, the gap included.
    qreal pitch = 1;
    Layout model{{}, {}};

    /// The size of bounds(), in pitches.
    QSizeF span() const;
    QRectF bounds() const { return {origin, span() * pitch}; }
    /// Its breadth in pitches, or 0 without one.
    qreal rim() const;
    /// Without the rim.
    QRectF innerBounds() const;
    /// Of the circle through a ring's cells.
    qreal ringRadius() const;
    /// In degrees, as QPainterPath counts them.
    qreal ringAngle(qreal column) const { return 90 - 360 * column / size.columns; }

    /// On a grid, the cell may lie beyond the edges.
    QPointF centre(Cell cell) const;
    QRectF cellRect(Cell cell) const
    {
        return {centre(cell) - QPointF(pitch, pitch) / 2, QSizeF(pitch, pitch)};
    }
    /// Where to click for a move: the middle of the cell, or of one of its quarters.
    QPointF spot(Spot move) const;

    /// The cell or hole at a point, and the quarter that the point is in. The move may not be legal.
    std::optional<Spot> aimAt(QPointF point) const;
    /// The cells that may touch an area, with columns as x and rows as y.
    QRect cellsIn(const QRectF &area) const;
};

} // namespace flipwise
