#include "app/screens/actions.h"

#include <QWidget>

namespace flipwise {

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence> &always)
{
    QList<QKeySequence> keys = always;
    for (const QKeySequence &key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key))
            keys << key;
    }
    return keys;
}

QAction *makeAction(QObject *owner, QWidget *widget, const char *name, const QString &text,
                    const QList<QKeySequence> &keys, std::function<void()> onTriggered)
{
    auto *action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    widget->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, std::move(onTriggered));
    return action;
}

} // namespace flipwise
