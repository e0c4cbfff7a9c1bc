#include "ui/widgets/moves_chart.h"

#include "ui/access/role.h"
#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QMouseEvent>

namespace flipwise {

namespace {

/// The smallest of 1, 2, 5, 10, 20 and so on that covers the range in so many ticks.
int tickStep(int range, int ticks)
{
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * std::max(ticks, 1) >= range)
                return step;
        }
    }
}

} // namespace

MovesChart::MovesChart()
{
    setAccessibleRole(this, QAccessible::Chart);
    setAccessibleName(tr("Moves to go"));
}

void MovesChart::setPoints(std::vector<Point> points)
{
    m_points = std::move(points);
    m_highest = 1;
    for (const Point &point : m_points)
        m_highest = std::max(m_highest, point.atMost);
    update();
}

void MovesChart::setPosition(int position)
{
    m_position = position;
    update();
}

QRectF MovesChart::plot() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(QString::number(m_highest)) + 9, line + 12,
                                   -10, -2 * line - 4);
}

QPointF MovesChart::place(int position, int moves) const
{
    const QRectF area = plot();
    return area.bottomLeft()
           + QPointF(area.width() * position / lastPosition(), -area.height() * moves / m_highest);
}

void MovesChart::paintAxes(QPainter &painter) const
{
    const Theme &theme = appearance::theme();
    const QRectF area = plot();
    const int line = fontMetrics().height();
    const int rise = tickStep(m_highest, static_cast<int>(area.height() / (line + 2)));
    for (int moves = 0; moves <= m_highest; moves += rise) {
        const qreal y = std::floor(place(0, moves).y()) + 0.5;
        painter.setPen(theme.border);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line, area.left() - 7, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(moves));
    }
    const int labelWidth = fontMetrics().horizontalAdvance(QString::number(lastPosition())) + 14;
    const int run = tickStep(lastPosition(), static_cast<int>(area.width() / labelWidth));
    for (int position = 0; position <= lastPosition(); position += run) {
        const QPointF foot = place(position, 0);
        painter.drawLine(foot, foot + QPointF(0, 3));
        painter.drawText(QRectF(foot.x() - labelWidth, foot.y() + 4, 2 * labelWidth, line), Qt::AlignCenter,
                         QString::number(position));
    }
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, tr("Moves made"));
}

void MovesChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_points.empty())
        return;
    const Theme &theme = appearance::theme();
    const QRectF area = plot();

    // A long game has more positions than the eye can tell apart.
    const int count = static_cast<int>(m_points.size());
    const int stride = std::max(1, 4 * count / width());
    QPolygonF line;
    QPolygonF proved{area.bottomLeft()};
    for (int position = 0; position < count; position += stride) {
        line << place(position, m_points[position].atMost);
        proved << place(position, m_points[position].atLeast);
    }
    proved << area.bottomRight();

    QPainter painter(this);
    const PainterScope scope(painter);
    paintAxes(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.accent, 0.16F));
    painter.drawPolygon(proved);
    painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    // Piece by piece, as stroking a long zigzag in one takes more than a frame.
    for (qsizetype end = 1; end < line.size(); ++end)
        painter.drawLine(line[end - 1], line[end]);

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    for (int position = 0; position < count; ++position) {
        if (m_points[position].wasted) {
            painter.drawPolygon(QPolygonF({{0, -5}, {4.5, 3}, {-4.5, 3}})
                                    .translated(place(position, m_points[position].atMost)));
            position += stride - 1;
        }
    }

    const int shown = std::min(m_position, count - 1);
    const Point &now = m_points[shown];
    painter.setPen(QPen(theme.text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(place(shown, now.atMost), 5, 5);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     now.atLeast == now.atMost ? QString::number(now.atMost)
                                               : QStringLiteral("%1–%2").arg(now.atLeast).arg(now.atMost));
}

void MovesChart::mousePressEvent(QMouseEvent *event)
{
    const qreal share = (event->position().x() - plot().left()) / plot().width();
    emit positionChosen(std::clamp(qRound(share * lastPosition()), 0, lastPosition()));
}

void MovesChart::mouseMoveEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

} // namespace flipwise
