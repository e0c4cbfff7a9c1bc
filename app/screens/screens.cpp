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
      m_editor(stage, session.jobs(), session.drawing())
{
    m_undo->setEnabled(false);
    m_redo->setEnabled(false);
    connect(&m_undoGroup, &QUndoGroup::canUndoChanged, m_undo, &QAction::setEnabled);
    connect(&m_undoGroup, &QUndoGroup::canRedoChanged, m_redo, &QAction::setEnabled);
    m_undoGroup.addStack(m_play.undoStack());
    m_undoGroup.addStack(m_editor.undoStack());

    const auto showPlay = [this] { show(m_play); };
    // No screen may look at the session while it is between two games.
    connect(&session.game(), &Game::loaded, this, [this] { m_current->leave(); });
    connect(&session, &Session::gameBegun, this, showPlay);
    for (const Screen *screen : std::initializer_list<Screen *>{&m_review, &m_quiet, &m_editor})
        connect(screen, &Screen::closed, this, showPlay);
    connect(&m_play, &Screen::titleChanged, this, &Screens::changed);

    connect(&m_play, &PlayScreen::solutionWanted, this,
            [this] { showSolution(m_session.game().isSolved() ? Subject::WonGame : Subject::Game); });
    connect(&m_play, &PlayScreen::reviewWanted, this, [this] { show(m_review); });
    connect(&m_play, &PlayScreen::editWanted, this, &Screens::editBoardOnShow);
    connect(&m_play, &PlayScreen::quietPatternsWanted, this, [this] {
        m_quiet.prepare(m_session.game().position());
        show(m_quiet);
    });

    connect(&m_editor, &EditorScreen::playWanted, this, [this] { beginPlaying(Subject::Draft); });
    connect(&m_editor, &EditorScreen::solutionWanted, this, [this] { showSolution(Subject::Draft); });

    connect(&m_solution, &SolutionScreen::takenOver, this, &Screens::takeOver);
    connect(&m_solution, &SolutionScreen::revealed, this, [this] {
        Game &game = m_session.game();
        if (const Puzzle &shown = searchFor(m_subject).puzzle();
            shown == game.position() || shown == game.start())
            game.markAssisted();
    });
    connect(&m_solution, &Screen::closed, this,
            [this] { show(m_subject == Subject::Draft ? static_cast<Screen &>(m_editor) : m_play); });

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

HintService &Screens::searchFor(Subject subject)
{
    if (subject == Subject::Draft)
        return m_editor.search();
    return subject == Subject::WonGame ? m_wonGameSearch : m_session.hints();
}

void Screens::showSolution(Subject subject)
{
    m_subject = subject;
    if (subject == Subject::WonGame)
        m_wonGameSearch.setPuzzle(m_session.game().start(), m_session.par());
    m_solution.prepare(searchFor(subject), subject == Subject::Draft ? SolutionScreen::Start::Paused
                                                                     : SolutionScreen::Start::Playing);
    show(m_solution);
}

void Screens::takeOver(const std::vector<Move> &moves)
{
    beginPlaying(m_subject);
    m_session.game().markAssisted();
    m_session.game().play(moves);
}

void Screens::beginPlaying(Subject subject)
{
    const HintService &search = searchFor(subject);
    if (subject == Subject::Game)
        show(m_play);
    else
        m_session.begin(search.puzzle(),
                        subject == Subject::Draft ? Origin{Origin::Kind::Drawn} : m_session.game().origin(),
                        search.solution());
}

void Screens::editBoardOnShow()
{
    const Puzzle puzzle = m_stage.board()->puzzle();
    show(m_editor);
    m_editor.draft().set(puzzle);
}

} // namespace flipwise
