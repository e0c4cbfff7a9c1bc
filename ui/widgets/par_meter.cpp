#include "ui/widgets/par_meter.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

ParMeter::ParMeter()
{
    setFixedHeight(12);
}

void ParMeter::setProgress(int moves, int par)
{
    if (moves == m_moves && par == m_par)
        return;
    m_moves = moves;
    m_par = par;
    update();
}

void ParMeter::paintEvent(QPaintEvent * /*event*/)
{
    if (m_par <= 0)
        return;
    const Theme &theme = appearance::theme();
    QPainter painter(this);
    const PainterScope scope(painter);
    constexpr qreal thickness = 6;
    const int count = std::max(m_moves, m_par);
    const qreal pitch = static_cast<qreal>(width()) / count;
    // Pips that would be too small to count run together.
    const bool hasPips = pitch >= thickness;
    painter.setPen(Qt::NoPen);
    const auto paintRun = [&](int from, int to, const QColor &colour) {
        painter.setBrush(colour);
        const int length = hasPips ? 1 : to - from;
        for (int pip = from; pip < to; pip += length) {
            const QRectF bar(pip * pitch, (height() - thickness) / 2, length * pitch - (hasPips ? 2.5 : 0),
                             thickness);
            painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
        }
    };
    paintRun(0, m_par, mixed(theme.panel, theme.mutedText, 0.28F));
    paintRun(0, std::min(m_moves, m_par), theme.accent);
    paintRun(m_par, m_moves, theme.warning);
}

} // namespace flipwise
