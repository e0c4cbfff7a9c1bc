#pragma once

#include "app/screens/actions.h"
#include "app/session/session.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/stage.h"

#include <QActionGroup>

namespace flipwise {

class Screens;

/// One mode of the window. While it is active it decides what the window shows, its actions work, and it
/// hears of each change in the session.
class Screen : public QObject
{
    Q_OBJECT

public:
    /// The name heads its keys in How to Play.
    Screen(Screens &screens, QString name);

    const QString &name() const { return m_name; }
    const QString &title() const { return m_title; }
    bool isActive() const { return m_actions.isEnabled(); }
    QList<QAction *> ownActions() const { return m_actions.actions(); }
    /// It works only while the screen is active.
    QAction *addAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                       std::function<void()> onTriggered);
    /// Lets one of the window's actions work only while the screen is active.
    QAction *adopt(QAction *action) { return m_actions.addAction(action); }
    const Actions &actions() const;

    /// What Copy, Export and the window's title speak of. By default the game's position.
    virtual const Puzzle &puzzle() const;
    virtual const Puzzle &puzzleToShare() const { return puzzle(); }
    virtual bool showsSolved() const { return puzzle().isSolved(); }
    /// What the solution and the Workshop go by. By default that for the game's position, or once it is
    /// solved, for its start.
    virtual PlanSearch &search() const;
    /// What Save As writes. By default the game.
    virtual GameState gameToSave() const;
    /// What Undo and Redo work on, if anything.
    virtual Undoable *undoable() { return nullptr; }
    /// The action that leads back to this place, or near it, in a new window. Null for the game.
    virtual MenuAction entrance() const { return nullptr; }

    /// Calls present() if the screen is active. The session's changes need no such call.
    void refresh();

signals:
    void presented();

protected:
    /// Derives the whole display from the session and the screen's own state. It changes neither, and is
    /// called only while the screen is active.
    virtual void present() = 0;
    /// For what depends on the kind of change. It is also called after entered(). It must not change the
    /// session.
    virtual void follow(const Change & /*change*/) { refresh(); }
    virtual void entered() {}
    virtual void left() {}
    /// A widget under the board. Hand it to Stage::addFooter() first.
    virtual QWidget *footer() const { return nullptr; }
    /// A widget in place of the board and the panel. Hand it to Stage::addPage() first.
    virtual QWidget *page() const { return nullptr; }

    void setHeading(const QString &title, const QString &subtitle);
    /// Back, on Esc.
    QAction *addBackAction();
    /// All screens share the board, and each hears its signals only while it is active.
    template <typename Board, typename... Arguments>
    void onBoard(void (Board::*signal)(Arguments...), const auto &handler)
    {
        connect(&board(), signal, this, [this, handler](Arguments... arguments) {
            if (isActive())
                handler(arguments...);
        });
    }

    Screens &screens() const { return m_screens; }
    Session &session() const;
    Stage &stage() const;
    BoardView &board() const { return *stage().board(); }
    SidePanel &panel() const { return *m_panel; }

private:
    friend class Screens;

    void enter();
    void leave();

    Screens &m_screens;
    const QString m_name;
    QString m_title = m_name;
    bool m_isHeadingDue = false;
    /// Until entered() has returned, the screen's state is partly that of the last visit, and is not
    /// presented.
    bool m_isEntering = false;
    SidePanel *m_panel = new SidePanel;
    QActionGroup m_actions{nullptr};
};

} // namespace flipwise
