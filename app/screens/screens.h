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

    QAction *undoAction() const { return m_undo; }
    QAction *redoAction() const { return m_redo; }
    QAction *editorAction() const { return m_openEditor; }
    QAction *editBoardAction() const { return m_editBoard; }

signals:
    /// Another screen is active, or its title has changed.
    void changed();

private:
    void show(Screen &screen);
    void showGameSolution();
    void showDraftSolution();
    void takeOver(const std::vector<Move> &moves);
    void playFrom(const HintService &search, const Origin &origin);
    void editBoardOnShow();

    Stage &m_stage;
    Session &m_session;
    QUndoGroup m_undoGroup;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_openEditor;
    QAction *m_editBoard;
    /// The solution of a game that is won is that of its start.
    HintService m_wonGameSearch;

    PlayScreen m_play;
    SolutionScreen m_solution;
    ReviewScreen m_review;
    QuietScreen m_quiet;
    EditorScreen m_editor;
    Screen *m_current = &m_play;
    /// Whose puzzle the solution screen shows.
    HintService *m_solved = nullptr;
};

} // namespace flipwise
