#include "app/screens/screens.h"

namespace flipwise {

Screens::Screens(Stage &stage, Session &session) : m_stage(stage), m_session(session), m_actions(stage)
{
    connect(m_actions.undo, &QAction::triggered, this, [this] { m_current->undoable()->undo(); });
    connect(m_actions.redo, &QAction::triggered, this, [this] { m_current->undoable()->redo(); });
    connect(this, &Screens::presented, this, &Screens::presentUndo);
}

void Screens::start(Screen &gameScreen)
{
    m_gameScreen = &gameScreen;
    // It ends with the screens.
    connect(&m_session, &Session::changed, &gameScreen, [this](const Change &change) {
        if (change.kind == Change::Kind::Begun)
            switchTo(*m_gameScreen, change);
        else
            m_current->follow(change);
    });
    switchTo(gameScreen);
}

void Screens::show(Screen &screen, Screen *wayBack)
{
    m_waysBack[&screen] = wayBack;
    turnTo(screen);
}

void Screens::back()
{
    Screen *wayBack = m_waysBack[m_current];
    turnTo(wayBack ? *wayBack : *m_gameScreen);
}

void Screens::turnTo(Screen &screen)
{
    // A puzzle that comes late must not throw the player out of the screen that they have turned to.
    m_session.launcher().cancel();
    if (&screen == m_gameScreen)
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

void Screens::presentUndo() const
{
    const Undoable *undoable = m_current->undoable();
    m_actions.undo->setEnabled(undoable && undoable->canUndo());
    m_actions.redo->setEnabled(undoable && undoable->canRedo());
}

} // namespace flipwise
