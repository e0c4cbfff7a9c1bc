#include "ui/widgets/action_button.h"

#include "ui/look/flat_style.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace flipwise {

ActionButton::ActionButton(QAction *action, Look look)
{
    setFocusPolicy(Qt::TabFocus);
    setDefaultAction(action);
    setObjectName(action->objectName());
    FlatStyle::setPrimary(this, look == Look::Primary);
    if (action->icon().isNull()) {
        setToolButtonStyle(Qt::ToolButtonTextOnly);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    followAction();
}

ActionButton::ActionButton(QAction *action, Glyph glyph, Look look) : ActionButton(action, look)
{
    m_icon = glyphIcon(glyph, look == Look::Primary);
    setToolButtonStyle(Qt::ToolButtonIconOnly);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    followAction();
}

void ActionButton::actionEvent(QActionEvent *event)
{
    QToolButton::actionEvent(event);
    if (event->type() == QEvent::ActionChanged)
        followAction();
}

void ActionButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QToolButton::keyPressEvent(event);
}

void ActionButton::followAction()
{
    const QAction *action = defaultAction();
    // Chinese menus append their mnemonic in brackets, which means nothing on a button.
    static const QRegularExpression mnemonic(QStringLiteral("\\([A-Z]\\)"));
    setText(text().remove(mnemonic));
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    if (!m_icon.isNull())
        setIcon(m_icon);
    const QString name = icon().isNull() ? QString() : action->toolTip();
    setToolTip(name.isEmpty() || keys.isEmpty() ? name + keys : QStringLiteral("%1 (%2)").arg(name, keys));
    // Otherwise the tool tip is the description, and a screen reader says the name twice.
    if (accessibleDescription() != keys)
        setAccessibleDescription(keys);
    // Without a parent yet, showing it would open a window of its own.
    if (!action->isVisible() || parentWidget())
        setVisible(action->isVisible());
}

} // namespace flipwise
