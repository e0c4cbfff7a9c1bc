#pragma once

#include "solver/model/puzzle.h"

#include <QPainterPath>

namespace flipwise {

/// A puzzle's Layout, laid on a surface of pixels.
struct BoardLayout
{
    /// At the origin, with a pitch of 1. Holes around the board take no room.
    explicit BoardLayout(const Puzzle &puzzle) : BoardLayout(puzzle.layout(), puzzle.board) {}
    BoardLayout(const Layout &layout, const Board &board);
    /// As large as fits, on whole device pixels, and in the middle.
    static BoardLayout fitted(const Puzzle &puzzle, const QRectF &area, qreal largestPitch, qreal pixelRatio);

    QPointF mapped(Layout::Point point) const
    {
        return origin + QPointF(point.x - all.low.x, point.y - all.low.y) * pitch;
    }
    QRectF mapped(Layout::Box box) const { return {mapped(box.low), mapped(box.high)}; }
    QPolygonF mapped(const Layout::Loop &loop) const;
    Layout::Point unmapped(QPointF point) const
    {
        return all.low + Layout::Point{point.x() - origin.x(), point.y() - origin.y()} * (1 / pitch);
    }

    /// The size of bounds(), in pitches.
    QSizeF span() const { return {all.size().x, all.size().y}; }
    QRectF bounds() const { return mapped(all); }
    QPointF centre(Cell place) const { return mapped(model.centre(place)); }
    QRectF cellRect(Cell place) const { return mapped(model.boxOf(place)); }
    /// Where to click.
    QPointF spot(Spot where) const { return mapped(model.pointOf(where)); }
    QPointF spot(Move move) const { return spot(model.spotOf(move)); }
    /// The place may be a hole, and the move there may not be legal.
    std::optional<Spot> aimAt(QPointF point) const { return model.spotAt(unmapped(point)); }
    QPainterPath outlineOf(std::span<const Cell> cells) const;

    Layout model;
    Layout::Box lights;
    /// With the switches.
    Layout::Box all;
    /// The top left corner of bounds().
    QPointF origin;
    qreal pitch = 1;
};

QString switchName(const Layout &layout, Cell place);

/// A closed line whose corners are curves that begin this far from them, where the sides are long enough.
QPainterPath roundedLoop(const QPolygonF &corners, qreal reach);

} // namespace flipwise
