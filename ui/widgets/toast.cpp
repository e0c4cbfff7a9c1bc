#include "ui/widgets/toast.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

Toast::Toast(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setContentsMargins(16, 8, 16, 8);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_life.setSingleShot(true);
    m_life.setInterval(std::chrono::milliseconds(2500));
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::say(const QString &text)
{
    const QSize room = parentWidget()->size();
    setText(fontMetrics().elidedText(text, Qt::ElideMiddle, room.width() - 48));
    adjustSize();
    move((room.width() - width()) / 2, room.height() - height() - 16);
    raise();
    show();
    m_life.start();
}

void Toast::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = appearance::theme();
    QPainter painter(this);
    const PainterScope scope(painter);
    painter.setPen(theme.canvas);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace flipwise
