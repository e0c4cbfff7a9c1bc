#include "ui/widgets/drop_down.h"

#include "ui/look/appearance.h"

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
        return QStyledItemDelegate::sizeHint(option, index) + QSize(24, 12);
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

void DropDown::showPopup()
{
    // The list has the colour of the panel behind it otherwise. The theme may have changed since last time.
    const Theme &theme = appearance::theme();
    QPalette colours = palette();
    colours.setColor(QPalette::Base, theme.card);
    colours.setColor(QPalette::WindowText, theme.mutedText);
    view()->setPalette(colours);
    view()->setFrameStyle(QFrame::Box | QFrame::Plain);
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

bool DropDown::eventFilter(QObject *watched, QEvent *event)
{
    // Qt closes the list on Esc and then offers the same key to the window, which would leave the screen.
    if (event->type() == QEvent::ShortcutOverride)
        event->accept();
    return QComboBox::eventFilter(watched, event);
}

} // namespace flipwise
