#include "app/screens/play/play_screen.h"

#include "app/game/level_progress.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"

namespace flipwise {

PlayScreen::PlayScreen(Screens &screens)
    : Screen(screens, tr("Playing")),
      m_session(session()),
      m_game(m_session.game()),
      m_hinter(m_session),
      m_hintView(*this, board(), m_hinter, m_session),
      m_panel(*this, panel(), m_session, m_hintView),
      m_ruleBar(stage(), m_session),
      m_solution(adopt(actions().solution)),
      m_review(adopt(actions().review)),
      m_restart(adopt(actions().restart)),
      m_next(addAction("next", {}, {Qt::Key_N}, [this] { playNext(); })),
      m_again(addAction("again", tr("Play Again"), {},
                        [this] { m_session.begin(m_game.start(), m_game.origin(), m_session.par()); })),
      m_wayBack(addAction("wayBack", tr("Back to Your Last Game"), {},
                          [this] { m_session.resume(*m_session.games().previous()); })),
      m_otherGoal(addAction(
          "otherGoal", tr("Play the Other Goal"), {},
          [this] { m_ruleBar.replay({.goal = m_game.start().goal == Goal::On ? Goal::Off : Goal::On}); })),
      m_mend(addAction("mendInEditor", tr("What Would Solve It?"), {},
                       [this] { actions().editBoard->trigger(); }))
{
    connect(m_restart, &QAction::triggered, this, [this] { m_game.restart(); });
    buildPanel();
    listenToBoard();
}

void PlayScreen::buildPanel()
{
    panel().addButton(m_otherGoal);
    panel().addButton(m_mend);
    panel().addStretch();
    panel().addButton(m_wayBack);

    panel().beginFooter();
    panel().add(m_panel.seriesRow());
    panel().addButton(actions().copyResult);
    m_solutionButton = new ActionButton(m_solution);
    panel().addRow(m_hintView.buttons() << m_solutionButton);
    m_onceWon = {panel().addButton(m_next, ActionButton::Look::Primary),
                 panel().addButtonRow({m_review, m_again})};
    panel().addRow({new ActionButton(actions().undo, Glyph::Undo),
                    new ActionButton(actions().redo, Glyph::Redo), new ActionButton(m_restart, Glyph::Replay),
                    new ActionButton(actions().home)});
}

void PlayScreen::listenToBoard()
{
    onBoard(&BoardView::moveClicked, [this](Move move) { m_game.play({move}); });
    onBoard(&BoardView::cursorActivated, [this] {
        m_enterRest.start();
        m_game.play({*board().cursorMove()});
    });
    connect(m_hintView.enterAction(), &QAction::triggered, &m_enterRest, qOverload<>(&QTimer::start));
    onBoard(&BoardView::moveRefused, [this](Cell cell) { onMoveRefused(cell); });
    onBoard(&BoardView::crossRequested, [this](const std::vector<Move> &moves) { toggleCrosses(moves); });

    m_enter = new QAction(this);
    m_enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_enter->setShortcutContext(Qt::WidgetShortcut);
    m_enter->setAutoRepeat(false);
    m_enter->setEnabled(false);
    board().addAction(m_enter);
    m_enterRest.setSingleShot(true);
    m_enterRest.setInterval(std::chrono::milliseconds(600));
    connect(m_enter, &QAction::triggered, this, [this] {
        if (m_enterRest.isActive())
            m_enterRest.start();
        else
            m_next->trigger();
    });
}

void PlayScreen::playNext()
{
    if (const std::optional<int> index = m_session.pack().nextOpen())
        m_session.pack().play(*index);
    else
        m_session.launcher().playNext();
}

void PlayScreen::toggleCrosses(const std::vector<Move> &moves)
{
    const bool crosses =
        !std::ranges::all_of(moves, [this](Move move) { return m_game.crosses().contains(move); });
    QStringList names;
    for (const Move move : moves)
        names << PuzzleWording::shortMove(puzzle(), move);
    m_game.setCrossed(moves, crosses);
    //: %1 is a move, such as "2,3", or a list of moves.
    board().announce(
        (crosses ? tr("Crossed out: %1") : tr("No longer crossed out: %1")).arg(names.join(u"; ")));
}

void PlayScreen::onMoveRefused(Cell cell)
{
    if (puzzle().rules.locked.contains(cell))
        stage().confirm(tr("That cell is locked. Other moves still flip it."));
    else if (puzzle().layout().handle() == Layout::Handle::Switch)
        stage().confirm(tr("That is a lamp. Only the switches change it."));
    else
        stage().confirm(tr("No move starts on that cell."));
}

void PlayScreen::follow(const Change &change)
{
    m_hinter.follow(change);
    if (change.kind == Change::Kind::Begun)
        board().startAfresh();
    refresh();
    if (change.kind == Change::Kind::Moved)
        announceMove();
}

void PlayScreen::left()
{
    m_ruleBar.hide();
    m_hinter.dismiss();
    m_enter->setEnabled(false);
}

void PlayScreen::present()
{
    setHeading(GameWording::title(m_game.origin()), m_panel.subtitle());
    presentBoard();
    m_ruleBar.present();
    m_panel.present();
    presentActions();
}

void PlayScreen::presentBoard()
{
    const HintPage none;
    const HintPage &page = m_hinter.page() ? *m_hinter.page() : none;
    std::vector<Move> played = m_game.moves();
    std::set<Move> crosses = m_game.crosses();
    for (const Move move : page.setAside) {
        crosses.erase(move);
        if (const auto found = std::ranges::find(played, move); found != played.end())
            played.erase(found);
    }
    Marks marks;
    Mosaic mosaic;
    if (m_game.isWon()) {
        const Level *level = levelOf(m_game.origin());
        mosaic = level && !level->picture.empty() ? level->picture : mosaicOf(m_game.start());
    } else {
        marks = moveMarks(played, Mark::Kind::Played);
        marks += moveMarks(std::vector(crosses.begin(), crosses.end()), Mark::Kind::Cross);
        marks = withSlide(std::move(marks), page.slide.marks);
    }
    const auto &witness = m_session.searches().position().witness();
    if (witness)
        marks += witnessMarks(witness->weights.front());

    // The words of a what-if speak of the board after its moves, so each turns the tiles once and stays.
    const Puzzle shown = page.setAside.empty() ? m_game.position() : m_game.start().after(played);
    board().setPuzzle(shown.after(page.slide.supposed));
    board().setMarks(std::move(marks));
    board().setMosaic(mosaic);
    board().setAids(!m_game.isSolved() && !witness && !m_hinter.page());
    board().setInput(m_game.isSolved() ? BoardView::Input::Nothing : BoardView::Input::Moves);
}

void PlayScreen::presentActions()
{
    const bool unsolvable = m_session.searches().position().witness().has_value();
    const bool bornSolved = m_game.start().isSolved();
    const bool isInPack = m_session.pack().index().has_value();
    m_solution->setEnabled(!unsolvable && !bornSolved);
    m_restart->setEnabled(m_game.canRestart());
    for (QAction *action : {m_review, m_again, m_next, m_enter})
        action->setEnabled(m_game.isWon());
    m_next->setText(m_session.pack().nextOpen()
                        ? tr("Next Board")
                        : GameWording::nextPuzzle(m_game.origin(), m_session.records()));
    m_wayBack->setVisible(m_session.games().previous() && m_game.stepCount() == 0 && !isInPack);
    m_otherGoal->setVisible(bornSolved);
    m_mend->setVisible(unsolvable);
    m_solutionButton->setVisible(!m_game.isSolved() && !unsolvable && !m_hinter.page());
    for (QWidget *widget : std::as_const(m_onceWon))
        widget->setVisible(m_game.isWon());
}

void PlayScreen::announceMove()
{
    if (m_game.isWon()) {
        board().celebrate();
        board().announce(GameWording::winHeading(m_session.score()) + u'\n'
                         + tr("%n stars", nullptr, m_session.score().stars) + u'\n'
                         + GameWording::winDetails(m_session));
    } else {
        // Where any one state will do, the nearest counts.
        std::size_t wrong = puzzle().size().cellCount();
        for (const Board &target : puzzle().targets())
            wrong = std::min(wrong, differingCells(puzzle().board, target).size());
        board().announce(tr("Moves: %1. Cells still wrong: %2.").arg(m_game.moveCount()).arg(wrong));
    }
}

} // namespace flipwise
