#include "ui/look/glyphs.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QIconEngine>
#include <QPainterPath>

namespace flipwise {

namespace {

/// The editor's, in thinner lines.
void paintToolGlyph(QPainter &painter, Glyph glyph)
{
    const QBrush ink = painter.brush();
    painter.setPen(
        QPen(ink, 1.4, glyph == Glyph::Hole ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    QPainterPath solid;
    switch (glyph) {
    case Glyph::Cell:
        solid.addEllipse(QPointF(8, 8), 2.6, 2.6);
        [[fallthrough]];
    case Glyph::Hole:
        painter.drawRoundedRect(QRectF(1.7, 1.7, 12.6, 12.6), 3, 3);
        break;
    case Glyph::Lock:
        painter.drawRoundedRect(QRectF(5, 1.8, 6, 9), 3, 3);
        solid.addRoundedRect(QRectF(2.8, 7, 10.4, 8), 1.6, 1.6);
        break;
    case Glyph::Flag:
        painter.drawLine(QLineF(3.5, 1.7, 3.5, 14.5));
        solid.addPolygon(QPolygonF({{3.5, 1.7}, {14, 1.7}, {11.2, 5.3}, {14, 9}, {3.5, 9}}));
        break;
    case Glyph::Shape:
        for (const QPointF corner :
             {QPointF(6, 1), QPointF(1, 6), QPointF(6, 6), QPointF(11, 6), QPointF(6, 11)})
            solid.addRoundedRect(QRectF(corner, QSizeF(4, 4)), 1, 1);
        break;
    case Glyph::Wires:
        painter.drawPolyline(QPolygonF({{12.5, 3}, {3.5, 8}, {12.5, 13}}));
        for (const QPointF node : {QPointF(12.5, 3), QPointF(3.5, 8), QPointF(12.5, 13)})
            solid.addEllipse(node, 2.5, 2.5);
        break;
    case Glyph::Invert:
        painter.drawEllipse(QPointF(8, 8), 6.3, 6.3);
        solid.moveTo(8, 8);
        solid.arcTo(QRectF(1.7, 1.7, 12.6, 12.6), 90, 180);
        break;
    default:
        painter.drawLines({QLineF(2.3, 4, 13.7, 4), QLineF(6, 1.7, 10, 1.7), QLineF(6.6, 7, 6.6, 11.5),
                           QLineF(9.4, 7, 9.4, 11.5)});
        painter.drawPolyline(QPolygonF({{3.6, 4}, {4.3, 14.3}, {11.7, 14.3}, {12.4, 4}}));
    }
    painter.fillPath(solid, ink);
}

/// On a 16 by 16 grid.
void paintGlyph(QPainter &painter, Glyph glyph)
{
    switch (glyph) {
    case Glyph::Play:
        painter.drawPolygon(QPolygonF({{4.5, 3}, {13, 8}, {4.5, 13}}));
        break;
    case Glyph::Pause:
        painter.drawRects({QRectF(4, 3, 1.6, 10), QRectF(10.4, 3, 1.6, 10)});
        break;
    case Glyph::Replay:
        painter.drawArc(QRectF(3, 3, 10.5, 10.5), 140 * 16, -310 * 16);
        painter.drawPolygon(QPolygonF({{2.8, 3}, {2.8, 6}, {5.8, 6}}));
        break;
    case Glyph::StepBack:
        painter.drawLine(QLineF(3.5, 3.5, 3.5, 12.5));
        painter.drawPolygon(QPolygonF({{12.5, 4}, {6.5, 8}, {12.5, 12}}));
        break;
    case Glyph::StepForward:
        painter.drawLine(QLineF(12.5, 3.5, 12.5, 12.5));
        painter.drawPolygon(QPolygonF({{3.5, 4}, {9.5, 8}, {3.5, 12}}));
        break;
    case Glyph::Close:
        painter.drawLines({QLineF(4, 4, 12, 12), QLineF(4, 12, 12, 4)});
        break;
    case Glyph::Redo:
        painter.setTransform({-1, 0, 0, 1, 16, 0}, true);
        [[fallthrough]];
    case Glyph::Undo:
        painter.drawPolyline(QPolygonF({{5.5, 2.5}, {2.5, 5.5}, {5.5, 8.5}}));
        painter.drawLines({QLineF(2.5, 5.5, 9.5, 5.5), QLineF(6, 13.5, 9.5, 13.5)});
        painter.drawArc(QRectF(5.5, 5.5, 8, 8), 90 * 16, -180 * 16);
        break;
    case Glyph::Previous:
        painter.drawPolyline(QPolygonF({{10, 3.5}, {5.5, 8}, {10, 12.5}}));
        break;
    case Glyph::Next:
        painter.drawPolyline(QPolygonF({{6, 3.5}, {10.5, 8}, {6, 12.5}}));
        break;
    default:
        paintToolGlyph(painter, glyph);
    }
}

class DrawingEngine : public QIconEngine
{
public:
    explicit DrawingEngine(IconDrawing drawing) : m_drawing(std::move(drawing)) {}

    QIconEngine *clone() const override { return new DrawingEngine(m_drawing); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const PainterScope scope(*painter);
        m_drawing(*painter, rect, mode);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    IconDrawing m_drawing;
};

QPolygonF star(QPointF centre, qreal radius)
{
    QPolygonF points;
    for (int point = 0; point < 10; ++point)
        points << centre + QLineF::fromPolar(point % 2 == 0 ? radius : radius * 0.5, 90 + 36 * point).p2();
    return points;
}

} // namespace

QIcon paintedIcon(IconDrawing drawing)
{
    return QIcon(new DrawingEngine(std::move(drawing)));
}

QIcon glyphIcon(Glyph glyph, bool onAccent)
{
    return paintedIcon([glyph, onAccent](QPainter &painter, const QRect &rect, QIcon::Mode mode) {
        const Theme &theme = appearance::theme();
        QColor color = onAccent ? theme.onAccent : theme.text;
        if (mode == QIcon::Disabled)
            color = theme.palette().color(QPalette::Disabled, QPalette::ButtonText);
        const qreal scale = std::min(rect.width(), rect.height()) / 16.0;
        painter.translate(QRectF(rect).center() - QPointF(8, 8) * scale);
        painter.scale(scale, scale);
        painter.setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color);
        paintGlyph(painter, glyph);
    });
}

void paintStars(QPainter &painter, const QRectF &rect, qreal earned)
{
    const Theme &theme = appearance::theme();
    const PainterScope scope(painter);
    const qreal radius = rect.height() * 0.45;
    const qreal line = std::max(1.0, radius / 9);
    for (int index = 0; index < 3; ++index) {
        const QPointF centre = rect.center() + QPointF((index - 1) * radius * 2.4, radius * 0.08);
        const qreal filled = std::clamp(earned - index, 0.0, 1.0);
        painter.setPen(QPen(filled < 1 ? mixed(theme.panel, theme.mutedText, 0.7F) : theme.star, line,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(star(centre, radius));
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(theme.star, theme.lit.bottom, 0.6F));
        painter.drawPolygon(star(centre, radius * filled));
    }
}

void paintCrown(QPainter &painter, const QRectF &rect)
{
    const Theme &theme = appearance::theme();
    const PainterScope scope(painter);
    const qreal scale = std::min(rect.width() / 22, rect.height() / 19);
    painter.translate(rect.center());
    painter.scale(scale, scale);
    painter.setPen(QPen(theme.star, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(mixed(theme.star, theme.lit.bottom, 0.6F));
    painter.drawPolygon(QPolygonF{QPointF(-7, 5), {-9, -4}, {-4, 0}, {0, -7}, {4, 0}, {9, -4}, {7, 5}});
    for (const QPointF tip : {QPointF(-9, -4), QPointF(0, -7), QPointF(9, -4)})
        painter.drawEllipse(tip, 1.4, 1.4);
    painter.drawRoundedRect(QRectF(-7, 6.8, 14, 1.8), 0.9, 0.9);
}

} // namespace flipwise
