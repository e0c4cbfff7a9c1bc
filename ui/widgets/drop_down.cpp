#include "ui/widgets/drop_down.h"

#include "ui/look/appearance.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QLayout>
#include <QStyledItemDelegate>

namespace flipwise {

namespace {

class RoomyDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 12);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!option->icon.isNull())
            return;
        // An empty icon indents the text as far as that of the closed box.
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {1, 1};
    }
};

} // namespace

DropDown::DropDown(const char *name, const QString &accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    // On Linux, Qt gives a screen reader the chosen entry in place of the name.
    setAccessibleDescription(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new RoomyDelegate(this));
    view()->installEventFilter(this);
}

void DropDown::showPopup()
{
    // Without a border, the list merges with what lies behind it. The theme may have changed since last time.
    QWidget *popup = view()->parentWidget();
    QPalette colours = palette();
    colours.setColor(QPalette::Window, appearance::theme().mutedText);
    colours.setColor(QPalette::Base, appearance::theme().card);
    popup->setPalette(colours);
    view()->setPalette(colours);
    popup->layout()->setContentsMargins(1, 1, 1, 1);
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
    // Qt has left no room for the border.
    popup->resize(popup->size() + QSize(0, 2));
}

void DropDown::keyPressEvent(QKeyEvent *event)
{
    if (event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9)
        event->ignore();
    else
        QComboBox::keyPressEvent(event);
}

void DropDown::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

bool DropDown::eventFilter(QObject *watched, QEvent *event)
{
    // Qt closes the list on Esc and then offers the same key to the window, which would leave the screen.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    return QComboBox::eventFilter(watched, event);
}

} // namespace flipwise
