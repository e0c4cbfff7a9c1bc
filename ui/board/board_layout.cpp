#include "ui/board/board_layout.h"

#include <QLineF>
#include <QtMath>

namespace flipwise {

namespace {

/// From one cell of a ring to the next, in pitches.
constexpr qreal ringSpacing = 1.14;

qreal ringRadiusInPitches(int cells)
{
    return ringSpacing / 2 / std::sin(M_PI / cells);
}

} // namespace

BoardLayout BoardLayout::of(const Puzzle &puzzle)
{
    Form form = puzzle.rules.wrap ? Form::Wrapped : Form::Grid;
    if (puzzle.layout().isRing())
        form = Form::Ring;
    return {form, puzzle.rule() == Rule::Trio, puzzle.size(), {}, 1, puzzle.layout()};
}

BoardLayout BoardLayout::fitted(const Puzzle &puzzle, const QRectF &area, qreal largestPitch,
                                qreal pixelRatio)
{
    BoardLayout layout = of(puzzle);
    const QSizeF span = layout.span();
    const qreal pixels =
        std::min({area.width() / span.width(), area.height() / span.height(), largestPitch}) * pixelRatio;
    layout.pitch = (pixels < 2 ? pixels : std::floor(pixels)) / pixelRatio;
    layout.origin = QPointF(((area.center() - layout.bounds().center()) * pixelRatio).toPoint()) / pixelRatio;
    return layout;
}

qreal BoardLayout::rim() const
{
    // On a large board it is wider, or it would be too thin to see.
    return form == Form::Wrapped ? std::clamp(std::max(size.rows, size.columns) / 24.0, 0.32, 1.0) : 0;
}

QSizeF BoardLayout::span() const
{
    if (form == Form::Ring)
        return QSizeF(1, 1) * (2 * ringRadiusInPitches(size.columns) + 1);
    return QSizeF(size.columns, size.rows) + QSizeF(2, 2) * rim();
}

QRectF BoardLayout::innerBounds() const
{
    const qreal breadth = rim() * pitch;
    return bounds().adjusted(breadth, breadth, -breadth, -breadth);
}

qreal BoardLayout::ringRadius() const
{
    return ringRadiusInPitches(size.columns) * pitch;
}

QPointF BoardLayout::centre(Cell cell) const
{
    if (form == Form::Ring)
        return bounds().center() + QLineF::fromPolar(ringRadius(), ringAngle(cell.column)).p2();
    const qreal start = rim() + 0.5;
    return origin + QPointF(cell.column + start, cell.row + start) * pitch;
}

QPointF BoardLayout::spot(Spot move) const
{
    const qreal reach = quartered ? pitch * 0.24 : 0;
    return centre(move.cell) + QPointF(columnStep(move.turn), rowStep(move.turn)) * reach;
}

std::optional<Spot> BoardLayout::aimAt(QPointF point) const
{
    if (form == Form::Ring) {
        const QLineF ray(bounds().center(), point);
        if (std::abs(ray.length() - ringRadius()) > pitch / 2)
            return std::nullopt;
        return Spot{size.wrapped({0, qRound((90 - ray.angle()) / 360 * size.columns)})};
    }
    const QPointF place = (point - innerBounds().topLeft()) / pitch;
    const Cell cell{qFloor(place.y()), qFloor(place.x())};
    if (form == Form::Wrapped ? !bounds().contains(point) : !size.contains(cell))
        return std::nullopt;
    if (!quartered)
        return Spot{size.wrapped(cell)};
    return Spot{size.wrapped(cell), turnTowards(place.y() - cell.row >= 0.5, place.x() - cell.column >= 0.5)};
}

QRect BoardLayout::cellsIn(const QRectF &area) const
{
    const QRect all(0, 0, size.columns, size.rows);
    if (form == Form::Ring)
        return all;
    return QRectF((area.topLeft() - innerBounds().topLeft()) / pitch, area.size() / pitch).toAlignedRect()
           & all;
}

} // namespace flipwise
