#include "ui/board/board_layout.h"

#include <QLineF>
#include <QPolygonF>
#include <QtMath>

namespace flipwise {

QPointF BoardLayout::spot(Move move) const
{
    const QPointF centre = cellRect(move.cell).center();
    if (rule == Rule::Plus)
        return centre;
    return centre + QPointF(columnStep(move.turn), rowStep(move.turn)) * pitch * 0.23;
}

std::optional<Move> BoardLayout::moveAt(QPointF point) const
{
    const QPointF place = (point - origin) / pitch;
    const Cell cell{qFloor(place.y()), qFloor(place.x())};
    if (!size.contains(cell))
        return std::nullopt;
    return Puzzle{{rule}, Goal::Off, Board(size)}.snapped(
        {cell, turnTowards(place.y() - cell.row >= 0.5, place.x() - cell.column >= 0.5)});
}

QRect BoardLayout::cellsIn(const QRectF &area) const
{
    const QRectF cells((area.topLeft() - origin) / pitch, area.size() / pitch);
    return cells.toAlignedRect() & wholeBlock(size);
}

QPainterPath BoardLayout::outline(Move move) const
{
    // Whole numbers, so that shared edges merge exactly.
    QPainterPath squares;
    for (const Cell cell : Puzzle{{rule}, Goal::Off, Board(size)}.changedBy(move))
        squares.addRect(cell.column, cell.row, 1, 1);
    QPolygonF corners = squares.simplified().toFillPolygon();
    corners.removeLast();

    QPainterPath path;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const auto cornerAt = [&](qsizetype at) { return origin + corners[at % corners.size()] * pitch; };
        const QPointF corner = cornerAt(index + 1);
        QLineF back(corner, cornerAt(index));
        QLineF onward(corner, cornerAt(index + 2));
        // Outer corners follow a tile's curve; inner ones must stay in the gap between tiles.
        const QPointF inside =
            corner + (back.unitVector().p2() + onward.unitVector().p2() - 2 * corner) * pitch / 4;
        const qreal radius = pitch * (squares.contains((inside - origin) / pitch) ? 0.27 : 0.12);
        back.setLength(radius);
        onward.setLength(radius);
        if (index == 0)
            path.moveTo(back.p2());
        else
            path.lineTo(back.p2());
        path.quadTo(corner, onward.p2());
    }
    path.closeSubpath();
    return path;
}

BoardLayout BoardLayout::fitted(Rule rule, Size size, const QRectF &area)
{
    const qreal pitch = std::min(area.width() / size.columns, area.height() / size.rows);
    return {rule, size, area.center() - QPointF(size.columns, size.rows) * pitch / 2, pitch};
}

} // namespace flipwise
