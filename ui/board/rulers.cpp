#include "ui/board/rulers.h"

#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

/// Calls label(index, isStressed) for evenly spaced indices that leave each other, and the stressed one,
/// enough room.
void forEachLabel(int count, qreal pitch, std::optional<int> stressed, const auto &label)
{
    const qreal room = count > maxPlayableSide ? 60 : 19;
    int step = 1;
    for (const int coarser : {2, 5, 10, 20, 50}) {
        if (step * pitch < room)
            step = coarser;
    }
    for (int index = 0; index < count; ++index) {
        const bool crowds = stressed && std::abs(index - *stressed) * pitch < room;
        if (index == stressed || ((index + 1) % step == 0 && !crowds))
            label(index, index == stressed);
    }
}

/// For the columns' numbers, and for the rows'.
std::pair<QRectF, QRectF> strips(const BoardLayout &layout, const QRectF &area)
{
    const QPointF corner = layout.mapped(layout.lights.low);
    const qreal top = std::max(corner.y() - rulerBreadth, area.top());
    const qreal left = std::max(corner.x() - rulerBreadth, area.left());
    return {{area.left(), top, area.width(), rulerBreadth}, {left, area.top(), rulerBreadth, area.height()}};
}

/// Outside the ring, or where it winds to and fro, above each stretch.
QPointF besideRing(const BoardLayout &layout, int column)
{
    const auto at = [&](int offset) { return layout.centre(layout.model.shifted({0, column}, {0, offset})); };
    QLineF outward = QLineF(at(-1), at(1)).normalVector();
    const bool isInside = at(0).y() < layout.mapped(layout.lights.high).y() - 2 * layout.pitch;
    if (isInside && outward.dy() > 4 * std::abs(outward.dx()))
        outward.setAngle(90);
    outward.setLength(layout.pitch / 2 + std::clamp(layout.pitch / 2, 7.0, rulerBreadth / 2.0));
    return at(0) + QPointF(outward.dx(), outward.dy());
}

} // namespace

QRegion rulersExtent(const BoardLayout &layout, const QRectF &area)
{
    if (layout.model.isRing())
        return area.toAlignedRect();
    const auto [across, down] = strips(layout, area);
    return QRegion(across.toAlignedRect()) + down.toAlignedRect();
}

void paintRulers(QPainter &painter, const BoardLayout &layout, const QRectF &area, const Theme &theme,
                 std::optional<Cell> stressed)
{
    const PainterScope scope(painter);
    const Size size = layout.model.size();
    if (stressed && !size.contains(*stressed))
        stressed.reset();
    const std::optional<int> row = stressed ? std::optional(stressed->row) : std::nullopt;
    const std::optional<int> column = stressed ? std::optional(stressed->column) : std::nullopt;
    QFont font;
    font.setPixelSize(std::clamp(qRound(9 + layout.pitch / 12), 10, 17));
    const auto draw = [&](QPointF centre, int index, bool strong) {
        font.setBold(strong);
        painter.setFont(font);
        painter.setPen(strong ? theme.go : theme.mutedText);
        painter.drawText(QRectF(centre - QPointF(30, 12), QSizeF(60, 24)), Qt::AlignCenter,
                         QString::number(index + 1));
    };
    if (layout.model.isRing()) {
        forEachLabel(size.columns, layout.pitch, column, [&](int index, bool strong) {
            // Between the stretches of a long ring there may be no room.
            if (strong || layout.pitch >= 12)
                draw(besideRing(layout, index), index, strong);
        });
        return;
    }

    const auto [across, down] = strips(layout, area);
    const QRectF lights = layout.mapped(layout.lights);
    if (across.bottom() > lights.top() + 1)
        painter.fillRect(across, theme.canvas);
    if (down.right() > lights.left() + 1)
        painter.fillRect(down, theme.canvas);
    const QRectF shown = lights & QRectF(QPointF(down.right(), across.bottom()), area.bottomRight());
    // Where columns slant, their numbers stand above the first row on show.
    int top = 0;
    while (top + 1 < size.rows && layout.centre({top, 0}).y() < shown.top())
        ++top;
    forEachLabel(size.columns, layout.pitch, column, [&, y = across.center().y()](int index, bool strong) {
        const qreal x = layout.centre({top, index}).x();
        if (x >= shown.left() - 1 && x <= shown.right())
            draw({x, y}, index, strong);
    });
    forEachLabel(
        size.rows > 1 ? size.rows : 0, layout.pitch, row, [&, x = down.center().x()](int index, bool strong) {
            if (const qreal y = layout.centre({index, 0}).y(); y >= shown.top() && y <= shown.bottom())
                draw({x, y}, index, strong);
        });
}

} // namespace flipwise
