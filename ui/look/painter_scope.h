#pragma once

#include <QPainter>

namespace flipwise {

/// Smooth drawing, with the painter put back as it was afterwards.
class PainterScope
{
public:
    explicit PainterScope(QPainter &painter) : m_painter(painter)
    {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter &m_painter;
};

} // namespace flipwise
