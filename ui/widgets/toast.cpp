#include "ui/widgets/toast.h"

#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {
constexpr int toastLayout = int{Qt::AlignCenter} | Qt::TextWordWrap;
}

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
    const int widest = room.width() - 48;
    // A file's name may be of any length.
    setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 2 * widest));
    resize(fontMetrics()
               .boundingRect(0, 0, widest, 0, toastLayout, this->text())
               .size()
               .boundedTo(room)
               .grownBy(contentsMargins()));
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
    const qreal radius = fontMetrics().height() / 2.0 + contentsMargins().top();
    painter.drawRoundedRect(rect(), radius, radius);
    painter.drawText(contentsRect(), toastLayout, text());
}

} // namespace flipwise
