#include "ui/widgets/moves_chart.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QMouseEvent>

namespace flipwise {

MovesChart::MovesChart()
{
    setFixedHeight(104);
    setAccessibleName(tr("Moves to go"));
}

void MovesChart::setPoints(std::vector<Point> points)
{
    m_points = std::move(points);
    update();
}

void MovesChart::setPosition(int position)
{
    m_position = position;
    update();
}

QRectF MovesChart::plot() const
{
    return QRectF(rect()).adjusted(6, fontMetrics().height() + 10, -6, -6);
}

void MovesChart::paintEvent(QPaintEvent * /*event*/)
{
    if (m_points.empty())
        return;
    const Theme &theme = appearance::theme();
    const QRectF area = plot();
    const int highest = std::max(std::ranges::max(m_points, {}, &Point::atMost).atMost, 1);
    const auto place = [&](int position, int moves) {
        return area.bottomLeft()
               + QPointF(area.width() * position / lastPosition(), -area.height() * moves / highest);
    };

    // A long game has more positions than the chart has pixels.
    const int count = static_cast<int>(m_points.size());
    const int stride = std::max(1, count / width());
    QPolygonF line;
    QPolygonF proved{area.bottomLeft()};
    for (int position = 0; position < count; position += stride) {
        line << place(position, m_points[position].atMost);
        proved << place(position, m_points[position].atLeast);
    }
    proved << area.bottomRight();

    QPainter painter(this);
    const PainterScope scope(painter);
    painter.setPen(theme.mutedText);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.accent, 0.16F));
    painter.drawPolygon(proved);
    painter.setPen(QPen(theme.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    for (int position = 0; position < count; ++position) {
        if (m_points[position].wasted)
            painter.drawPolygon(QPolygonF({{0, -5}, {4.5, 3}, {-4.5, 3}})
                                    .translated(place(position, m_points[position].atMost)));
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
