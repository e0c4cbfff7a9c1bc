#pragma once

#include "app/screens/editor_screen.h"
#include "app/screens/play_screen.h"
#include "app/screens/quiet_screen.h"
#include "app/screens/review_screen.h"
#include "app/screens/solution_screen.h"

#include <QUndoGroup>

namespace flipwise {

/// The window's screens, and the ways that lead from one to another.
class Screens : public QObject
{
    Q_OBJECT

public:
    /// The play screen has buttons for the two actions.
    Screens(Stage &stage, Session &session, Settings &settings, QAction *newGame, QAction *levels);

    const Screen &current() const { return *m_current; }
    PlayScreen &play() { return m_play; }
    SolutionScreen &solution() { return m_solution; }
    EditorScreen &editor() { return m_editor; }

    /// In the editor, or as its solution.
    bool showsDraft() const
    {
        return m_editor.isActive() || (m_solution.isActive() && m_subject == Subject::Draft);
    }

    QAction *undoAction() const { return m_undo; }
    QAction *redoAction() const { return m_redo; }
    QAction *editorAction() const { return m_openEditor; }
    QAction *editBoardAction() const { return m_editBoard; }

signals:
    /// Another screen is active, or its title has changed.
    void changed();

private:
    /// What a solution is of. For a game that is won, it is its start.
    enum class Subject { Game, WonGame, Draft };

    void show(Screen &screen);
    HintService &searchFor(Subject subject);
    void showSolution(Subject subject);
    void takeOver(const std::vector<Move> &moves);
    void beginPlaying(Subject subject);
    void editBoardOnShow();

    Stage &m_stage;
    Session &m_session;
    QUndoGroup m_undoGroup;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_openEditor;
    QAction *m_editBoard;
    HintService m_wonGameSearch;

    PlayScreen m_play;
    SolutionScreen m_solution;
    ReviewScreen m_review;
    QuietScreen m_quiet;
    EditorScreen m_editor;
    Screen *m_current = &m_play;
    Subject m_subject = Subject::Game;
};

} // namespace flipwise
