#include "ui/home/page_button.h"

#include "ui/home/drawing.h"
#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"

#include <QKeyEvent>

#include <limits>

namespace flipwise {

PageButton::PageButton()
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void PageButton::setStressed(bool stressed)
{
    m_isStressed = stressed;
    update();
}

void PageButton::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = appearance::theme();
    QPainter painter(this);
    const PainterScope scope(painter);
    paintPlate(painter, rect(), m_isStressed || isDown() ? theme.selection : theme.panel,
               underMouse() ? theme.accent : QColor());
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9.5, 9.5);
    }
}

void PageButton::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // A key that is still held from the screen before must not run on through this one.
        if (!event->isAutoRepeat())
            click();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        focusTowards({event->key() == Qt::Key_Left ? -1 : 1, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        focusTowards({0, event->key() == Qt::Key_Up ? -1 : 1});
        break;
    default:
        QAbstractButton::keyPressEvent(event);
    }
}

void PageButton::focusTowards(QPoint direction)
{
    const auto placeOf = [](const QWidget *widget) {
        return QRect(widget->mapTo(widget->window(), QPoint()), widget->size());
    };
    const QRect from = placeOf(this);
    PageButton *nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (PageButton *button : window()->findChildren<PageButton *>()) {
        const QRect to = placeOf(button);
        const QPoint forwards = to.topLeft() - from.bottomRight();
        const QPoint backwards = from.topLeft() - to.bottomRight();
        const int gap =
            QPoint::dotProduct(direction.x() + direction.y() > 0 ? forwards : -backwards, direction);
        const bool isInRow = forwards.y() <= 0 && backwards.y() <= 0;
        if (gap <= 0 || !button->isVisible() || (direction.x() != 0 && !isInRow))
            continue;
        // The next row comes first, however far aside its buttons are.
        const int distance = gap * window()->width() + (to.topLeft() - from.topLeft()).manhattanLength();
        if (distance < least) {
            least = distance;
            nearest = button;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace flipwise
