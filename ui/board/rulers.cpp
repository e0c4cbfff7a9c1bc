#include "ui/board/rulers.h"

#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

/// Calls label(index) for evenly spaced indices that leave each other, and the stressed one, enough room.
void forEachLabel(int first, int last, qreal pitch, std::optional<int> stressed, const auto &label)
{
    constexpr qreal room = 19;
    int step = 1;
    for (const int coarser : {2, 5, 10, 20}) {
        if (step * pitch < room)
            step = coarser;
    }
    for (int index = first; index <= last; ++index) {
        const bool crowds = stressed && std::abs(index - *stressed) * pitch < room;
        if (index == stressed || ((index + 1) % step == 0 && !crowds))
            label(index, index == stressed);
    }
}

/// For the columns' numbers, and for the rows'.
std::pair<QRectF, QRectF> strips(const BoardLayout &layout, const QRectF &area)
{
    const qreal top = std::max(layout.origin.y() - rulerBreadth, area.top());
    const qreal left = std::max(layout.origin.x() - rulerBreadth, area.left());
    return {{area.left(), top, area.width(), rulerBreadth}, {left, area.top(), rulerBreadth, area.height()}};
}

} // namespace

QRegion rulersExtent(const BoardLayout &layout, const QRectF &area)
{
    if (layout.form == BoardLayout::Form::Ring)
        return area.toAlignedRect();
    const auto [across, down] = strips(layout, area);
    return QRegion(across.toAlignedRect()) + down.toAlignedRect();
}

void paintRulers(QPainter &painter, const BoardLayout &layout, const QRectF &area, const Theme &theme,
                 std::optional<Cell> stressed)
{
    const PainterScope scope(painter);
    QFont font = painter.font();
    font.setPixelSize(layout.pitch >= 40 ? 13 : 11);
    const auto draw = [&](QPointF centre, int index, bool strong) {
        font.setBold(strong);
        painter.setFont(font);
        painter.setPen(strong ? theme.accent : theme.mutedText);
        painter.drawText(QRectF(centre - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter,
                         QString::number(index + 1));
    };
    if (layout.form == BoardLayout::Form::Ring) {
        const qreal radius = layout.ringRadius() + (layout.pitch + rulerBreadth) / 2;
        forEachLabel(0, layout.size.columns - 1, layout.pitch,
                     stressed ? std::optional(stressed->column) : std::nullopt, [&](int column, bool strong) {
                         draw(layout.bounds().center()
                                  + QLineF::fromPolar(radius, layout.ringAngle(column)).p2(),
                              column, strong);
                     });
        return;
    }

    const auto [across, down] = strips(layout, area);
    if (across.bottom() > layout.origin.y() + 1)
        painter.fillRect(across, theme.canvas);
    if (down.right() > layout.origin.x() + 1)
        painter.fillRect(down, theme.canvas);
    const QPointF middles(down.center().x(), across.center().y());
    const QRect cells = layout.cellsIn(QRectF(QPointF(down.right(), across.bottom()), area.bottomRight()));
    forEachLabel(cells.left(), cells.right(), layout.pitch,
                 stressed ? std::optional(stressed->column) : std::nullopt, [&](int column, bool strong) {
                     draw({layout.centre({0, column}).x(), middles.y()}, column, strong);
                 });
    forEachLabel(
        cells.top(), cells.bottom(), layout.pitch, stressed ? std::optional(stressed->row) : std::nullopt,
        [&](int row, bool strong) { draw({middles.x(), layout.centre({row, 0}).y()}, row, strong); });
}

} // namespace flipwise
