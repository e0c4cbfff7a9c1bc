#pragma once

#include <QAction>
#include <QCoreApplication>

namespace flipwise {

/// The platform's keys for something, and those that Flipwise binds everywhere, without repeats: Qt would
/// take a key that is bound twice for ambiguous.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence> &always = {});

/// An action whose keys work anywhere in the window of `widget`, which owns it. Tests find it by `name`.
QAction *makeAction(QWidget &widget, const char *name, const QString &text,
                    const QList<QKeySequence> &keys = {});

/// What the menus hold, and the other commands that more than one screen offers. Whoever carries one out
/// connects to it.
class Actions
{
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit Actions(QWidget &widget);

    QAction *home;
    QAction *newGame;
    QAction *editor;
    QAction *open;
    QAction *saveAs;
    QAction *settings;
    QAction *quit;

    QAction *undo;
    QAction *redo;
    QAction *restart;
    QAction *copy;
    QAction *copyCode;
    QAction *paste;
    QAction *editBoard;

    QAction *hint;
    QAction *solution;
    QAction *review;
    QAction *workshop;

    QAction *help;
    QAction *about;

    // These are in no menu.
    QAction *levels;
    QAction *daily;
    QAction *copyResult;
};

using MenuAction = QAction *Actions::*;

} // namespace flipwise
