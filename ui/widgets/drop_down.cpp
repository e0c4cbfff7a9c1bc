#include "ui/widgets/drop_down.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QStyledItemDelegate>

namespace flipwise {

namespace {

class RoomyDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 12);
    }
};

} // namespace

DropDown::DropDown(const char *name, const QString &accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
    setItemDelegate(new RoomyDelegate(this));
    view()->installEventFilter(this);
}

bool DropDown::eventFilter(QObject *watched, QEvent *event)
{
    // Qt closes the list on Esc and then offers the same key to the window, which would leave the screen.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    return QComboBox::eventFilter(watched, event);
}

} // namespace flipwise
