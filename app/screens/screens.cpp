#include "app/screens/screens.h"

#include "app/screens/actions.h"

namespace flipwise {

Screens::Screens(Stage &stage, Session &session, Settings &settings, QAction *newGame, QAction *levels)
    : m_stage(stage),
      m_session(session),
      m_undo(makeAction(this, &stage, "undo", tr("&Undo"), keysFor(QKeySequence::Undo),
                        [this] { m_undoGroup.undo(); })),
      m_redo(makeAction(this, &stage, "redo", tr("&Redo"),
                        keysFor(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
                        [this] { m_undoGroup.redo(); })),
      m_openEditor(makeAction(this, &stage, "editor", tr("Board &Editor"), {Qt::CTRL | Qt::Key_E},
                              [this] { show(m_editor); })),
      m_editBoard(makeAction(this, &stage, "editBoard", tr("Edit This &Board"),
                             {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] { editBoardOnShow(); })),
      m_wonGameSearch(session.jobs()),
      m_play(stage, session, settings, {m_undo, m_redo, newGame, levels}),
      m_solution(stage, session.jobs()),
      m_review(stage, session),
      m_quiet(stage),
      m_editor(stage, session.jobs(), settings)
{
    m_undo->setEnabled(false);
    m_redo->setEnabled(false);
    connect(&m_undoGroup, &QUndoGroup::canUndoChanged, m_undo, &QAction::setEnabled);
    connect(&m_undoGroup, &QUndoGroup::canRedoChanged, m_redo, &QAction::setEnabled);
    m_undoGroup.addStack(m_play.undoStack());
    m_undoGroup.addStack(m_editor.undoStack());

    const auto showPlay = [this] { show(m_play); };
    connect(&session, &Session::gameBegun, this, showPlay);
    for (const Screen *screen : std::initializer_list<Screen *>{&m_review, &m_quiet, &m_editor})
        connect(screen, &Screen::closed, this, showPlay);
    connect(&m_play, &Screen::titleChanged, this, &Screens::changed);

    connect(&m_play, &PlayScreen::solutionWanted, this, &Screens::showGameSolution);
    connect(&m_play, &PlayScreen::reviewWanted, this, [this] { show(m_review); });
    connect(&m_play, &PlayScreen::editWanted, this, &Screens::editBoardOnShow);
    connect(&m_play, &PlayScreen::quietPatternsWanted, this, [this] {
        m_quiet.prepare(m_session.game().position());
        show(m_quiet);
    });

    connect(&m_editor, &EditorScreen::playWanted, this,
            [this] { playFrom(m_editor.search(), {Origin::Kind::Drawn}); });
    connect(&m_editor, &EditorScreen::solutionWanted, this, &Screens::showDraftSolution);

    connect(&m_solution, &SolutionScreen::takenOver, this, &Screens::takeOver);
    connect(&m_solution, &SolutionScreen::revealed, this, [this] {
        if (m_solved->puzzle() == m_session.game().position())
            m_session.game().markAssisted();
    });
    connect(&m_solution, &Screen::closed, this,
            [this] { show(m_solved == &m_editor.search() ? static_cast<Screen &>(m_editor) : m_play); });

    showPlay();
}

void Screens::show(Screen &screen)
{
    m_current->leave();
    // Nobody waits for these searches any longer.
    if (&screen == &m_play) {
        m_editor.search().stop();
        m_wonGameSearch.stop();
    }
    m_current = &screen;
    m_undoGroup.setActiveStack(screen.undoStack());
    screen.enter();
    emit changed();
}

void Screens::showGameSolution()
{
    const Game &game = m_session.game();
    m_solved = game.isSolved() ? &m_wonGameSearch : &m_session.hints();
    if (game.isSolved())
        m_wonGameSearch.setPuzzle(game.start(), m_session.par());
    m_solution.prepare(*m_solved, SolutionScreen::Start::Playing);
    show(m_solution);
}

void Screens::showDraftSolution()
{
    m_solved = &m_editor.search();
    m_solution.prepare(*m_solved, SolutionScreen::Start::Paused);
    show(m_solution);
}

void Screens::takeOver(const std::vector<Move> &moves)
{
    if (m_solved == &m_session.hints())
        show(m_play);
    else
        playFrom(*m_solved,
                 m_solved == &m_wonGameSearch ? m_session.game().origin() : Origin{Origin::Kind::Drawn});
    m_session.game().markAssisted();
    m_session.game().play(moves);
}

void Screens::playFrom(const HintService &search, const Origin &origin)
{
    m_session.begin(search.puzzle(), origin, search.solution());
}

void Screens::editBoardOnShow()
{
    const Puzzle puzzle = m_stage.board()->puzzle();
    show(m_editor);
    m_editor.draft().set(puzzle);
}

} // namespace flipwise
