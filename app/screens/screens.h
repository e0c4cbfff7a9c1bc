#pragma once

#include "app/screens/screen.h"

namespace flipwise {

/// The window's screens, of which one is active. It knows none of them by name: Routes makes them, and leads
/// from one to another.
class Screens : public QObject
{
    Q_OBJECT

public:
    Screens(Stage &stage, Session &session);

    /// Once all screens are made. This one shows the game, and is turned to whenever another game begins.
    void start(Screen &gameScreen);

    Stage &stage() const { return m_stage; }
    Session &session() const { return m_session; }
    const Actions &actions() const { return m_actions; }
    const std::vector<Screen *> &all() const { return m_all; }
    Screen &current() const { return *m_current; }
    bool showsGame() const { return m_current == m_gameScreen; }

    /// Back leads from there to `wayBack`, or else to the game.
    void show(Screen &screen, Screen *wayBack = nullptr);
    void showGame() { show(*m_gameScreen); }
    void back();

signals:
    /// The active screen has presented itself anew.
    void presented();

private:
    friend class Screen;

    /// At the player's wish, which may call off work in the session.
    void turnTo(Screen &screen);
    /// This changes nothing in the session, and so may follow one of its changes.
    void switchTo(Screen &screen, const Change &change = {});
    void presentUndo() const;

    Stage &m_stage;
    Session &m_session;
    const Actions m_actions;
    std::vector<Screen *> m_all;
    std::map<const Screen *, Screen *> m_waysBack;
    Screen *m_gameScreen = nullptr;
    Screen *m_current = nullptr;
};

} // namespace flipwise
