#include "ui/board/sprite.h"

#include "ui/look/painter_scope.h"

namespace flipwise {

Sprite::Sprite(qreal side, std::optional<qreal> pixelRatio, Drawing drawing) : m_drawing(std::move(drawing))
{
    if (!pixelRatio)
        return;
    const int pixels = std::max(1, qRound(side * *pixelRatio));
    m_image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    m_image.setDevicePixelRatio(*pixelRatio);
    m_image.fill(Qt::transparent);
    m_middle = QPointF(pixels, pixels) / *pixelRatio / 2;

    QPainter painter(&m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(m_middle);
    m_drawing(painter);
}

void Sprite::paint(QPainter &painter, QPointF centre) const
{
    if (m_image.isNull()) {
        paintScaled(painter, centre, 1, 1);
        return;
    }
    // Left to itself, QPainter rounds half a pixel one way in a full repaint and the other in a partial one.
    const qreal ratio = m_image.devicePixelRatio();
    const QPoint corner = ((centre - m_middle) * ratio + QPointF(0.25, 0.25)).toPoint();
    painter.drawImage(QPointF(corner) / ratio, m_image);
}

void Sprite::paintScaled(QPainter &painter, QPointF centre, qreal scaleX, qreal scaleY) const
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(centre);
    painter.scale(scaleX, scaleY);
    if (m_image.isNull())
        m_drawing(painter);
    else
        painter.drawImage(-m_middle, m_image);
}

} // namespace flipwise
