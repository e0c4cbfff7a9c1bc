#include "ui/board/table_line.h"

#include "ui/board/board_picture.h"
#include "ui/look/painter_scope.h"

#include <QtMath>

namespace flipwise {

namespace {
constexpr int bandPadding = 5;
}

void TableLine::paint(QPainter &painter, const QRectF &band, const Theme &theme) const
{
    const int columns = pattern.columns();
    const qreal half = (band.width() - arrowWidth) / 2 - bandPadding;
    const qreal pitch = qFloor(std::min(half / columns, band.height() - bandPadding));
    const qreal middle = band.center().y() + 0.5;

    const PainterScope scope(painter);
    painter.setPen(stressed ? theme.accent : theme.canvas);
    painter.setBrush(stressed ? theme.selection : theme.canvas);
    painter.drawRoundedRect(band.adjusted(0.5, 1.5, -0.5, -0.5), 5, 5);
    paintBoardPicture(painter, {patternLeft(band), middle - pitch / 2, pitch * columns, pitch},
                      {.board = pattern}, {}, pitch, theme);
    painter.setPen(theme.mutedText);
    painter.drawText(band, Qt::AlignCenter, QStringLiteral("→"));

    painter.setPen(Qt::NoPen);
    for (int column = 0; column < columns; ++column) {
        const bool tapped = std::ranges::binary_search(tappedColumns, column);
        const qreal radius = pitch * (tapped ? 0.38 : 0.12);
        painter.setBrush(tapped ? theme.accent : theme.mutedText);
        painter.drawEllipse(QPointF(tapsLeft(band) + (column + 0.5) * pitch, middle), radius, radius);
    }
}

int TableLine::widthFor(int pitch) const
{
    return 2 * (bandPadding + pattern.columns() * pitch) + arrowWidth;
}

qreal TableLine::patternLeft(const QRectF &band)
{
    return band.left() + bandPadding;
}

qreal TableLine::tapsLeft(const QRectF &band)
{
    return band.center().x() + arrowWidth / 2.0;
}

} // namespace flipwise
