#include "ui/look/glyphs.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QIconEngine>

namespace flipwise {

namespace {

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
    }
}

class GlyphEngine : public QIconEngine
{
public:
    GlyphEngine(Glyph glyph, bool onAccent) : m_glyph(glyph), m_onAccent(onAccent) {}

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph, m_onAccent); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const Theme &theme = appearance::theme();
        QColor color = m_onAccent ? theme.onAccent : theme.text;
        if (mode == QIcon::Disabled)
            color = theme.palette().color(QPalette::Disabled, QPalette::ButtonText);
        const PainterScope scope(*painter);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setPen(QPen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(color);
        paintGlyph(*painter, m_glyph);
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
    Glyph m_glyph;
    bool m_onAccent;
};

QPolygonF star(QPointF centre, qreal radius)
{
    QPolygonF points;
    for (int point = 0; point < 10; ++point)
        points << centre + QLineF::fromPolar(point % 2 == 0 ? radius : radius * 0.5, 90 + 36 * point).p2();
    return points;
}

} // namespace

QIcon glyphIcon(Glyph glyph, bool onAccent)
{
    return QIcon(new GlyphEngine(glyph, onAccent));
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

} // namespace flipwise
