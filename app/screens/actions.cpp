#include "app/screens/actions.h"

#include <QWidget>

namespace flipwise {

namespace {
#ifdef Q_OS_MACOS
// Without Shift it is Hide there.
constexpr QKeyCombination homeKey = Qt::CTRL | Qt::SHIFT | Qt::Key_H;
#else
constexpr QKeyCombination homeKey = Qt::CTRL | Qt::Key_H;
#endif
} // namespace

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence> &always)
{
    QList<QKeySequence> keys = always;
    for (const QKeySequence &key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key))
            keys << key;
    }
    return keys;
}

QAction *makeAction(QWidget &widget, const char *name, const QString &text, const QList<QKeySequence> &keys)
{
    auto *action = new QAction(text, &widget);
    action->setObjectName(name);
    action->setShortcuts(keys);
    // On macOS, Qt would guess a role from the text, and move the action to another menu.
    action->setMenuRole(QAction::NoRole);
    widget.addAction(action);
    return action;
}

Actions::Actions(QWidget &widget)
    : home(makeAction(widget, "home", tr("&Home"), {homeKey})),
      newGame(makeAction(widget, "newGame", tr("&New Game…"), keysFor(QKeySequence::New))),
      editor(makeAction(widget, "editor", tr("Solve &Your Own"), {Qt::CTRL | Qt::Key_E})),
      open(makeAction(widget, "open", tr("&Open…"), keysFor(QKeySequence::Open))),
      saveAs(makeAction(
          widget, "saveAs", tr("&Save As…"),
          keysFor(QKeySequence::Save, keysFor(QKeySequence::SaveAs, {Qt::CTRL | Qt::SHIFT | Qt::Key_S})))),
      settings(makeAction(widget, "settings", tr("S&ettings…"),
                          keysFor(QKeySequence::Preferences, {Qt::CTRL | Qt::Key_Comma}))),
      quit(makeAction(widget, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}))),
      undo(makeAction(widget, "undo", tr("&Undo"), keysFor(QKeySequence::Undo))),
      redo(makeAction(widget, "redo", tr("&Redo"),
                      keysFor(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}))),
      restart(makeAction(widget, "restart", tr("Res&tart"), {Qt::CTRL | Qt::Key_R})),
      copy(makeAction(widget, "copy", tr("&Copy as Text"), keysFor(QKeySequence::Copy))),
      copyCode(makeAction(widget, "copyCode", tr("Copy &Share Code"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C})),
      paste(makeAction(widget, "paste", tr("&Paste"), keysFor(QKeySequence::Paste))),
      editBoard(makeAction(widget, "editBoard", tr("Edit This &Board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E})),
      hint(makeAction(widget, "hint", tr("&Hint"), {Qt::Key_H})),
      solution(makeAction(widget, "solution", tr("&Solution"), {Qt::Key_S})),
      review(makeAction(widget, "review", tr("&Review"), {Qt::Key_V})),
      workshop(makeAction(widget, "workshop", tr("&Workshop"), {Qt::CTRL | Qt::Key_K})),
      help(makeAction(widget, "help", tr("&How to Play"), keysFor(QKeySequence::HelpContents))),
      about(makeAction(widget, "about", tr("&About Flipwise"))),
      levels(makeAction(widget, "levels", tr("Levels"), {Qt::CTRL | Qt::Key_L})),
      daily(makeAction(widget, "daily", tr("Today’s next puzzle"), {Qt::CTRL | Qt::Key_D})),
      copyResult(makeAction(widget, "copyResult", tr("Copy Result")))
{
    settings->setMenuRole(QAction::PreferencesRole);
    quit->setMenuRole(QAction::QuitRole);
    about->setMenuRole(QAction::AboutRole);
}

} // namespace flipwise
