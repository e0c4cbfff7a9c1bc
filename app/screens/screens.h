#pragma once

#include "app/screens/screen.h"

namespace flipwise {

/// The window's screens, of which one is active. It knows none of them by name: all_screens.cpp adds them,
/// and one screen leads to another with get() and show().
class Screens : public QObject
{
    Q_OBJECT

public:
    Screens(Stage &stage, Session &session);

    Stage &stage() const { return m_stage; }
    Session &session() const { return m_session; }
    const std::vector<std::unique_ptr<Screen>> &all() const { return m_all; }
    const Screen &current() const { return *m_current; }
    /// Whether the screen of the game in play is active.
    bool showsGame() const { return m_current == &gameScreen(); }

    /// It must have been added.
    template <typename Kind>
    Kind &get() const
    {
        return *findChild<Kind *>({}, Qt::FindDirectChildrenOnly);
    }
    /// An action of the commands or of a screen, by the name that it was made with. It must exist by now.
    QAction *action(const char *name) const;

    /// Back leads from there to `wayBack`, or else to the game.
    void show(Screen &screen, Screen *wayBack = nullptr);
    void showGame() { show(gameScreen()); }
    void back();

signals:
    /// The active screen has presented itself anew.
    void presented();

private:
    void addAll();
    template <typename Kind>
    void add()
    {
        adopt(std::make_unique<Kind>(*this));
    }
    void adopt(std::unique_ptr<Screen> screen);
    Screen &gameScreen() const;
    /// At the player's wish. When a game begins, the session has done its part before it says so.
    void turnTo(Screen &screen);
    void switchTo(Screen &screen, const Change &change = {});
    void presentUndo();

    Stage &m_stage;
    Session &m_session;
    QAction *m_undo;
    QAction *m_redo;
    std::vector<std::unique_ptr<Screen>> m_all;
    std::map<const Screen *, Screen *> m_waysBack;
    Screen *m_current = nullptr;
};

} // namespace flipwise
