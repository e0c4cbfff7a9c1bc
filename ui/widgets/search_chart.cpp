#include "ui/widgets/search_chart.h"

#include "ui/access/role.h"
#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QLocale>
#include <QtMath>

#include <numeric>

namespace flipwise {

namespace {

/// In tenfold steps: how tall the bar of a single board is.
constexpr qreal chartFoot = 0.3;

QColor colourOfSearch(int index)
{
    return index == 0 ? appearance::theme().accent : appearance::theme().star;
}

QString totalOf(const SearchChart::Search &search)
{
    return QLocale().toString(std::reduce(search.boardsByDepth.begin(), search.boardsByDepth.end()));
}

QString powerOfTen(int exponent)
{
    return QLocale().toString(std::pow(10.0, exponent), 'f', 0);
}

QFont axisFont(QFont font)
{
    font.setPixelSize(QFontInfo(font).pixelSize() * 5 / 6);
    return font;
}

} // namespace

SearchChart::SearchChart()
{
    setAccessibleRole(this, QAccessible::Chart);
    setAccessibleName(tr("Boards explored"));
    setToolTip(tr("The scale is logarithmic: a bar that is a little taller stands for many more boards."));
    hide();
}

void SearchChart::setSearches(std::vector<Search> searches)
{
    if (searches == m_searches)
        return;
    m_searches = std::move(searches);
    QStringList totals;
    for (const Search &search : m_searches)
        totals << search.name + u' ' + totalOf(search);
    setAccessibleDescription(totals.join(u'\n'));
    setVisible(!m_searches.empty());
    update();
}

void SearchChart::setStressedDepth(std::optional<int> depth)
{
    m_stressedDepth = depth;
    update();
}

QSize SearchChart::sizeHint() const
{
    return {0, 13 * fontMetrics().height()};
}

QSize SearchChart::minimumSizeHint() const
{
    return {0, 8 * fontMetrics().height()};
}

int SearchChart::decades() const
{
    int most = 10;
    for (const Search &search : m_searches)
        most = std::max(most, std::ranges::max(search.boardsByDepth));
    return qCeil(std::log10(most));
}

int SearchChart::depthCount() const
{
    std::size_t count = 1;
    for (const Search &search : m_searches)
        count = std::max(count, search.boardsByDepth.size());
    return static_cast<int>(count);
}

QRectF SearchChart::plotArea() const
{
    const QFontMetrics small(axisFont(font()));
    const int legendLines = 1 + static_cast<int>(m_searches.size());
    return QRectF(rect()).adjusted(small.horizontalAdvance(powerOfTen(decades())) + 5,
                                   legendLines * fontMetrics().height() + small.height() / 2.0 + 4, -4,
                                   -2 * small.height() - 2);
}

void SearchChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const PainterScope scope(painter);
    paintLegend(painter);
    paintAxes(painter, plotArea());
    paintBars(painter, plotArea());
}

void SearchChart::paintLegend(QPainter &painter) const
{
    const Theme &theme = appearance::theme();
    QRect line(0, 0, width(), fontMetrics().height());
    painter.setPen(theme.mutedText);
    painter.drawText(line, Qt::AlignVCenter, accessibleName());
    for (int index = 0; const Search &search : m_searches) {
        line.translate(0, line.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOfSearch(index++));
        painter.drawRoundedRect(QRectF(0, line.center().y() - 4, 10, 10), 2, 2);
        painter.setPen(theme.text);
        QRect total;
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, totalOf(search), &total);
        const QRect name = line.adjusted(16, 0, -total.width() - 6, 0);
        painter.drawText(name, Qt::AlignVCenter,
                         fontMetrics().elidedText(search.name, Qt::ElideRight, name.width()));
    }
}

void SearchChart::paintAxes(QPainter &painter, const QRectF &plot) const
{
    const Theme &theme = appearance::theme();
    painter.setFont(axisFont(font()));
    const qreal line = painter.fontMetrics().height();
    const qreal slot = plot.width() / depthCount();
    if (m_stressedDepth)
        painter.fillRect(QRectF(plot.left() + *m_stressedDepth * slot, plot.top(), slot, plot.height()),
                         theme.selection);

    const qreal decade = plot.height() / (decades() + chartFoot);
    for (int power = 0; power <= decades(); power += qCeil(line / std::max(decade, 1.0))) {
        const qreal y = qFloor(plot.bottom() - (power + chartFoot) * decade) + 0.5;
        painter.setPen(theme.border);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line / 2, plot.left() - 4, line), Qt::AlignRight, powerOfTen(power));
    }

    const qreal labelWidth = painter.fontMetrics().horizontalAdvance(QString::number(depthCount())) + 8;
    for (int depth = 0; depth < depthCount(); depth += qCeil(labelWidth / slot)) {
        painter.drawText(
            QRectF(plot.left() + (depth + 0.5) * slot - labelWidth / 2, plot.bottom() + 2, labelWidth, line),
            Qt::AlignCenter, QString::number(depth));
    }
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, tr("Moves from the start"));
}

void SearchChart::paintBars(QPainter &painter, const QRectF &plot) const
{
    const qreal slot = plot.width() / depthCount();
    const qreal decade = plot.height() / (decades() + chartFoot);
    const qreal breadth = 0.8 * slot / static_cast<qreal>(m_searches.size());
    for (int index = 0; const Search &search : m_searches) {
        for (qreal left = plot.left() + 0.1 * slot + index * breadth;
             const int boards : search.boardsByDepth) {
            const qreal tall = boards > 0 ? (std::log10(boards) + chartFoot) * decade : 0;
            painter.fillRect(QRectF(left, plot.bottom() - tall, breadth, tall), colourOfSearch(index));
            left += slot;
        }
        ++index;
    }
}

} // namespace flipwise
