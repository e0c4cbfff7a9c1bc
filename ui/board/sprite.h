#pragma once

#include <QImage>

#include <functional>

namespace flipwise {

/// A small drawing that is made thousands of times a frame. On a screen it is drawn once and then copied,
/// which is some twenty times faster.
class Sprite
{
public:
    /// Draws around the origin.
    using Drawing = std::function<void(QPainter &)>;

    /// With no pixel ratio, it stays a vector drawing.
    Sprite(qreal side, std::optional<qreal> pixelRatio, Drawing drawing);

    void paint(QPainter &painter, QPointF centre) const;
    void paintScaled(QPainter &painter, QPointF centre, qreal scaleX, qreal scaleY) const;

private:
    Drawing m_drawing;
    QImage m_image;
    QPointF m_middle;
};

} // namespace flipwise
