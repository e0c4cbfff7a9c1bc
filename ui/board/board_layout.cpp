#include "ui/board/board_layout.h"

#include <cmath>

namespace flipwise {

BoardLayout::BoardLayout(const Layout &layout, const Board &board)
    : model(layout),
      lights(layout.boxOfLights(board)),
      all(lights.with(layout.boxOfSwitches().value_or(lights)))
{}

BoardLayout BoardLayout::fitted(const Puzzle &puzzle, const QRectF &area, qreal largestPitch,
                                qreal pixelRatio)
{
    BoardLayout layout(puzzle);
    const QSizeF span = layout.span();
    const qreal pixels =
        std::min({area.width() / span.width(), area.height() / span.height(), largestPitch}) * pixelRatio;
    layout.pitch = (pixels < 2 ? pixels : std::floor(pixels)) / pixelRatio;
    layout.origin = QPointF(((area.center() - layout.bounds().center()) * pixelRatio).toPoint()) / pixelRatio;
    return layout;
}

QPolygonF BoardLayout::mapped(const Layout::Loop &loop) const
{
    QPolygonF polygon;
    for (const Layout::Point corner : loop)
        polygon << mapped(corner);
    return polygon;
}

QPainterPath BoardLayout::outlineOf(std::span<const Cell> cells) const
{
    // The line follows the curve of the tiles.
    const qreal share = model.shape() == Layout::Shape::Hexagon ? 0.15 : 0.25;
    const qreal reach = pitch * (model.shape() == Layout::Shape::Disc ? 0.5 : share);
    QPainterPath path;
    for (const Layout::Loop &loop : model.outlineOf(cells))
        path.addPath(roundedLoop(mapped(loop), reach));
    return path;
}

QString switchName(const Layout &layout, Cell place)
{
    return QString::fromStdString(std::get<std::string>(layout.nameOf(layout.moveAt({place}))));
}

QPainterPath roundedLoop(const QPolygonF &corners, qreal reach)
{
    QPainterPath path;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const QPointF corner = corners[index];
        const auto towards = [&](qsizetype step) {
            const QLineF side(corner, corners[(index + step) % corners.size()]);
            return side.pointAt(std::min(reach / side.length(), 0.5));
        };
        if (index == 0)
            path.moveTo(towards(corners.size() - 1));
        else
            path.lineTo(towards(corners.size() - 1));
        path.quadTo(corner, towards(1));
    }
    path.closeSubpath();
    return path;
}

} // namespace flipwise
