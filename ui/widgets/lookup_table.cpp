#include "ui/widgets/lookup_table.h"

#include "ui/access/role.h"
#include "ui/look/appearance.h"

#include <QPaintEvent>
#include <QPainter>
#include <QStyle>

namespace flipwise {

namespace {
constexpr int lineHeight = 19;
constexpr int smallestPitch = 9;
constexpr int linesOnShow = 8;

/// "Last row: 0 1 1 1 0. Top row: 1, 2."
QString spokenLine(const TableLine &line)
{
    QStringList states;
    for (const Cell cell : line.pattern.cells())
        states << QString::number(line.pattern.state(cell));
    QStringList columns;
    for (const int column : line.tappedColumns)
        columns << QString::number(column + 1);
    return QStringLiteral("%1: %2. %3: %4.")
        .arg(LookupTable::tr("Last row"), states.join(u' '), LookupTable::tr("Top row"),
             columns.join(QStringLiteral(", ")));
}
} // namespace

class LookupTable::Drawing : public QWidget
{
public:
    QString title;
    std::vector<Line> lines;

    /// Of the line with this index, or where it would be.
    QRect band(int index) const
    {
        return {0, 2 * fontMetrics().height() + 4 + index * lineHeight, width(), lineHeight};
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        const Theme &theme = appearance::theme();
        QPainter painter(this);
        const qreal baseline = fontMetrics().ascent();
        const qreal second = baseline + fontMetrics().height() + 2;
        painter.setPen(theme.text);
        painter.drawText(QPointF(Line::patternLeft(rect()), baseline), title);
        painter.setPen(theme.mutedText);
        painter.drawText(QPointF(Line::patternLeft(rect()), second), LookupTable::tr("Last row"));
        painter.drawText(QPointF(Line::tapsLeft(rect()), second), LookupTable::tr("Top row"));
        for (int index = 0; index < std::ssize(lines); ++index) {
            if (band(index).intersects(event->rect()))
                lines[index].paint(painter, band(index), theme);
        }
    }
};

LookupTable::LookupTable() : m_drawing(new Drawing)
{
    setAccessibleRole(this, QAccessible::Graphic);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setWidgetResizable(true);
    setWidget(m_drawing);
    hide();
}

void LookupTable::setLines(const QString &sizeName, std::vector<Line> lines)
{
    const QString title = tr("For every %1 board").arg(sizeName);
    setVisible(!lines.empty());
    if (title == m_drawing->title && lines == m_drawing->lines)
        return;
    m_drawing->title = title;
    m_drawing->lines = std::move(lines);
    const std::vector<Line> &shown = m_drawing->lines;
    setAccessibleName(title);
    QStringList spoken;
    std::ranges::transform(shown, std::back_inserter(spoken), spokenLine);
    setAccessibleDescription(spoken.join(u'\n'));
    if (shown.empty())
        return;

    m_drawing->setMinimumSize(shown.front().widthFor(smallestPitch),
                              m_drawing->band(static_cast<int>(shown.size())).top());
    m_drawing->update();
    updateGeometry();
    if (const auto stressed = std::ranges::find(shown, true, &Line::stressed); stressed != shown.end())
        ensureVisible(0, m_drawing->band(static_cast<int>(stressed - shown.begin())).center().y(), 0,
                      lineHeight);
}

QSize LookupTable::sizeHint() const
{
    const int count = std::min(static_cast<int>(m_drawing->lines.size()), linesOnShow);
    return {0, m_drawing->band(count).top() + style()->pixelMetric(QStyle::PM_ScrollBarExtent)};
}

} // namespace flipwise
