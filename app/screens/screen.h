#pragma once

#include "ui/panels/side_panel.h"
#include "ui/panels/stage.h"

#include <QActionGroup>

class QUndoStack;

namespace flipwise {

/// One mode of the window. While it is active it decides what the board shows, and its actions work.
class Screen : public QObject
{
    Q_OBJECT

public:
    explicit Screen(Stage &stage);

    bool isActive() const { return m_actions.isEnabled(); }
    void enter();
    void leave();

    const QString &title() const { return m_title; }
    /// What Undo and Redo work on, if anything.
    virtual QUndoStack *undoStack() { return nullptr; }

    QAction *addAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                       std::function<void()> onTriggered);

signals:
    void titleChanged();
    /// The player wants to go back.
    void closed();

protected:
    /// Brings the board and the panel up to date. It is called only while the screen is active.
    virtual void present() = 0;
    virtual void entered() {}
    virtual void left() {}
    virtual QWidget *footer() const { return nullptr; }

    /// Calls present() if the screen is active.
    void refresh();
    void setHeading(const QString &title, const QString &subtitle);
    /// Back, on Esc.
    QAction *addBackAction();

    Stage &stage() const { return m_stage; }
    BoardView &board() const { return *m_stage.board(); }
    SidePanel &panel() const { return *m_panel; }

private:
    Stage &m_stage;
    SidePanel *m_panel = new SidePanel;
    QActionGroup m_actions{nullptr};
    QString m_title;
};

} // namespace flipwise
