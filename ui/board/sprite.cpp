#include "ui/board/sprite.h"

#include "ui/look/painter_scope.h"

namespace flipwise {

Sprite::Sprite(qreal side, std::optional<qreal> pixelRatio, Drawing drawing) : m_drawing(std::move(drawing))
{
    if (!pixelRatio)
        return;
    const int pixels = std::max(1, qRound(side * *pixelRatio));
    m_pixmap = QPixmap(pixels, pixels);
    m_pixmap.setDevicePixelRatio(*pixelRatio);
    m_pixmap.fill(Qt::transparent);
    m_middle = QPointF(pixels, pixels) / *pixelRatio / 2;

    QPainter painter(&m_pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(m_middle);
    m_drawing(painter);
}

void Sprite::paint(QPainter &painter, QPointF centre) const
{
    if (m_pixmap.isNull())
        paintScaled(painter, centre, 1, 1);
    else
        painter.drawPixmap(centre - m_middle, m_pixmap);
}

void Sprite::paintScaled(QPainter &painter, QPointF centre, qreal scaleX, qreal scaleY) const
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(centre);
    painter.scale(scaleX, scaleY);
    if (m_pixmap.isNull())
        m_drawing(painter);
    else
        painter.drawPixmap(-m_middle, m_pixmap);
}

} // namespace flipwise
