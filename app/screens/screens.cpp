#include "app/screens/screens.h"

#include "app/screens/actions.h"

#include <ranges>

namespace flipwise {

Screens::Screens(Stage &stage, Session &session)
    : m_stage(stage),
      m_session(session),
      m_undo(makeAction(this, &stage, "undo", tr("&Undo"), keysFor(QKeySequence::Undo),
                        [this] { m_current->undoable()->undo(); })),
      m_redo(makeAction(this, &stage, "redo", tr("&Redo"),
                        keysFor(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
                        [this] { m_current->undoable()->redo(); }))
{
    addAll();
    connect(this, &Screens::presented, this, &Screens::presentUndo);
    connect(&session, &Session::changed, this, [this](const Change &change) {
        if (change.kind == Change::Kind::Begun)
            switchTo(gameScreen(), change);
        else
            m_current->follow(change);
    });
    switchTo(gameScreen());
}

void Screens::adopt(std::unique_ptr<Screen> screen)
{
    screen->setParent(this);
    connect(screen.get(), &Screen::presented, this, &Screens::presented);
    m_all.push_back(std::move(screen));
}

QAction *Screens::action(const char *name) const
{
    const QList<QAction *> actions = m_stage.actions();
    const auto found = std::ranges::find(actions, QString::fromLatin1(name), &QAction::objectName);
    if (found == actions.end())
        qFatal("No action is named %s", name);
    return *found;
}

void Screens::show(Screen &screen, Screen *wayBack)
{
    m_waysBack[&screen] = wayBack;
    turnTo(screen);
}

void Screens::back()
{
    Screen *wayBack = m_waysBack[m_current];
    turnTo(wayBack ? *wayBack : gameScreen());
}

Screen &Screens::gameScreen() const
{
    // A later screen takes its kind of game from an earlier one.
    const auto latestFirst = std::views::reverse(m_all);
    return **std::ranges::find_if(latestFirst,
                                  [this](const auto &screen) { return screen->plays(m_session.game()); });
}

void Screens::turnTo(Screen &screen)
{
    // A puzzle that comes late must not throw the player out of the screen that they have turned to.
    m_session.launcher().cancel();
    if (&screen == &gameScreen())
        m_session.searches().stopUnwatched();
    switchTo(screen);
}

void Screens::switchTo(Screen &screen, const Change &change)
{
    if (m_current) {
        m_current->leave();
        m_stage.withdrawRefusal();
    }
    m_current = &screen;
    screen.enter();
    screen.follow(change);
}

void Screens::presentUndo()
{
    const Undoable *undoable = m_current->undoable();
    m_undo->setEnabled(undoable && undoable->canUndo());
    m_redo->setEnabled(undoable && undoable->canRedo());
}

} // namespace flipwise
