#include "ui/widgets/lookup_table.h"

#include "ui/board/board_picture.h"
#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QPaintEvent>

namespace flipwise {

namespace {
constexpr int lineHeight = 19;
constexpr int smallestPitch = 9;
constexpr int padding = 5;
constexpr int arrowWidth = 22;
constexpr int linesOnShow = 8;
} // namespace

class LookupTable::Drawing : public QWidget
{
public:
    QString title;
    std::vector<Line> lines;

    int columns() const { return lines.front().pattern.columns(); }
    int headHeight() const { return 2 * fontMetrics().height() + 6; }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        if (lines.empty())
            return;
        const Theme &theme = appearance::theme();
        const int half = (width() - arrowWidth) / 2 - padding;
        const int pitch = std::min(half / columns(), lineHeight - 5);
        const int tapsLeft = padding + half + arrowWidth;

        QPainter painter(this);
        const PainterScope scope(painter);
        painter.setPen(theme.text);
        painter.drawText(padding, fontMetrics().ascent(), title);
        painter.setPen(theme.mutedText);
        const int baseline = fontMetrics().ascent() + fontMetrics().height() + 2;
        painter.drawText(padding, baseline, LookupTable::tr("Last row"));
        painter.drawText(tapsLeft, baseline, LookupTable::tr("Top row"));

        QRect band(0, headHeight() - lineHeight, width(), lineHeight);
        for (const Line &line : lines) {
            band.translate(0, lineHeight);
            if (!band.intersects(event->rect()))
                continue;
            painter.setPen(line.stressed ? theme.accent : theme.canvas);
            painter.setBrush(line.stressed ? theme.selection : theme.canvas);
            painter.drawRoundedRect(QRectF(band).adjusted(0.5, 1.5, -0.5, -0.5), 5, 5);
            const int top = band.top() + (lineHeight + 1 - pitch) / 2;
            paintBoardPicture(painter, QRect(padding, top, pitch * columns(), pitch), {.board = line.pattern},
                              {}, pitch);
            painter.setPen(theme.mutedText);
            painter.drawText(QRect(padding + half, band.top(), arrowWidth, lineHeight), Qt::AlignCenter,
                             QStringLiteral("→"));

            painter.setPen(Qt::NoPen);
            for (int column = 0; column < columns(); ++column) {
                const bool tapped = std::ranges::binary_search(line.tappedColumns, column);
                const qreal radius = pitch * (tapped ? 0.38 : 0.12);
                painter.setBrush(tapped ? theme.accent : theme.mutedText);
                painter.drawEllipse(QPointF(tapsLeft + (column + 0.5) * pitch, top + pitch / 2.0), radius,
                                    radius);
            }
        }
    }
};

LookupTable::LookupTable() : m_drawing(new Drawing)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setWidgetResizable(true);
    setWidget(m_drawing);
    hide();
}

void LookupTable::setLines(const QString &sizeName, std::vector<Line> lines)
{
    const int count = static_cast<int>(lines.size());
    m_drawing->title = tr("For every %1 board").arg(sizeName);
    m_drawing->lines = std::move(lines);
    setAccessibleName(m_drawing->title);
    setVisible(count > 0);
    if (count == 0)
        return;
    m_drawing->setMinimumSize(2 * (padding + m_drawing->columns() * smallestPitch) + arrowWidth,
                              m_drawing->headHeight() + count * lineHeight);
    setFixedHeight(m_drawing->headHeight() + std::min(count, linesOnShow) * lineHeight
                   + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    m_drawing->update();
}

} // namespace flipwise
