#pragma once

#include <QAction>

namespace flipwise {

/// The platform's keys for something, and those that Flipwise binds everywhere, without repeats: Qt would
/// take a key that is bound twice for ambiguous.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence> &always = {});

/// An action of `owner` whose keys work anywhere in the window of `widget`. Tests find it by `name`.
QAction *makeAction(QObject *owner, QWidget *widget, const char *name, const QString &text,
                    const QList<QKeySequence> &keys, std::function<void()> onTriggered);

} // namespace flipwise
