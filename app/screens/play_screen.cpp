#include "app/screens/play_screen.h"

#include "app/screens/game_wording.h"
#include "app/storage/settings.h"
#include "app/wording/puzzle_wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/result_card.h"
#include "ui/widgets/stat_row.h"

namespace flipwise {

PlayScreen::PlayScreen(Stage &stage, Session &session, const Settings &settings, const SharedActions &shared)
    : Screen(stage),
      m_session(session),
      m_game(session.game()),
      m_settings(settings),
      m_help(*this, board(), session),
      m_ruleBar(stage, session),
      m_solution(addAction("solution", tr("Show &Solution"), {Qt::Key_S}, [this] { emit solutionWanted(); })),
      m_review(addAction("review", tr("&Review Game"), {Qt::Key_V}, [this] { emit reviewWanted(); })),
      m_quietPatterns(
          addAction("quietPatterns", tr("&Quiet Patterns"), {}, [this] { emit quietPatternsWanted(); })),
      m_restart(addAction("restart", tr("Res&tart"), {Qt::CTRL | Qt::Key_R}, [this] { m_game.restart(); })),
      m_next(addAction("next", {}, {Qt::Key_N}, [this] { emit nextPuzzleWanted(); })),
      m_again(addAction("again", tr("Play Again"), {},
                        [this] { m_session.begin(m_game.start(), m_game.origin(), m_session.par()); })),
      m_wayBack(addAction("wayBack", tr("Back to Your Last Game"), {}, [this] { m_session.goBack(); })),
      m_otherGoal(addAction("otherGoal", tr("Play the Other Goal"), {},
                            [this] {
                                m_ruleBar.replay(m_game.start().rule(),
                                                 m_game.start().goal == Goal::On ? Goal::Off : Goal::On);
                            })),
      m_mend(addAction("mendInEditor", tr("Open in the Editor"), {}, [this] { emit editWanted(); }))
{
    buildPanel(shared);

    connect(&board(), &BoardView::moveClicked, this, [this](Move move) { m_game.play({move}); });
    connect(&board(), &BoardView::cursorActivated, &m_help, &HintPresenter::playCursorMove);
    connect(&m_help, &HintPresenter::changed, this, &PlayScreen::refresh);
    connect(&settings, &Settings::preferencesChanged, this, &PlayScreen::refresh);
    connect(&session, &Session::parChanged, this, &PlayScreen::refresh);
    connect(&session, &Session::moved, this, &PlayScreen::announceMove);
    connect(&session, &Session::won, this, [this] {
        refresh();
        board().celebrate();
        board().announce(GameWording::winHeading(m_session.stars()) + u'\n'
                         + GameWording::winDetails(m_session, m_settings.showsClock()));
    });

    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &PlayScreen::presentStats);
    connect(&m_game, &Game::changed, this, &PlayScreen::presentStats);
}

void PlayScreen::buildPanel(const SharedActions &shared)
{
    using enum ActionButton::Look;
    m_stats = panel().add(new StatRow(3));
    panel().addGap();
    m_result = panel().add(new ResultCard);
    m_whilePlaying = {panel().addButton(m_help.hintAction(), Primary), panel().addButton(m_solution)};
    m_onceWon = {panel().addButton(m_next, Primary), panel().addButtonRow({m_review, m_again})};
    m_review->setIconText(tr("Review"));
    // Under the buttons, so that they stay where the pointer is.
    panel().add(m_help.card());
    m_lesson = panel().add(new InfoCard);
    m_helped = panel().add(makeLabel(TextStyle::Muted, tr("With help, a win earns one star.")));
    panel().addButton(m_otherGoal);
    panel().addButton(m_mend);
    panel().addStretch();
    panel().addButton(m_wayBack);
    m_levelsButton = panel().addButton(shared.levels);
    panel().addButtonRow({shared.undo, shared.redo});
    panel().addButtonRow({m_restart, shared.newGame});
}

void PlayScreen::entered()
{
    m_ruleBar.setAllowed(true);
}

void PlayScreen::left()
{
    m_ruleBar.setAllowed(false);
    m_help.dropRequests();
}

void PlayScreen::present()
{
    setHeading(GameWording::title(m_game.origin()), GameWording::subtitle(m_game));
    board().setPuzzle(m_game.position());
    board().setInput(m_game.isSolved() ? BoardView::Input::Nothing : BoardView::Input::Moves);
    m_help.present();
    presentActions();
    presentStats();

    if (m_game.isWon())
        m_result->setResult(m_session.stars(), GameWording::winHeading(m_session.stars()),
                            GameWording::winDetails(m_session, m_settings.showsClock()));
    else
        m_result->hide();
    const QString lesson =
        m_game.isSolved() ? tr("This board is already at its goal.") : GameWording::lesson(m_game.origin());
    m_lesson->setInfo({.body = m_game.isWon() || !m_help.card()->isHidden() ? QString() : lesson});
}

void PlayScreen::presentActions()
{
    const bool unsolvable = m_session.hints().witness().has_value();
    const bool bornSolved = m_game.start().isSolved();
    m_solution->setEnabled(!unsolvable && !bornSolved);
    m_review->setEnabled(m_game.isWon());
    m_again->setEnabled(m_game.isWon());
    m_quietPatterns->setEnabled(m_game.start().rule() == Rule::Plus);
    m_restart->setEnabled(m_game.moveCount() > 0);
    m_next->setEnabled(m_game.isWon());
    m_next->setText(GameWording::nextPuzzle(m_game.origin()));
    m_wayBack->setVisible(m_session.canGoBack() && m_game.undoStack().count() == 0);
    m_otherGoal->setVisible(bornSolved);
    m_mend->setVisible(unsolvable);
    m_helped->setVisible(m_game.isAssisted() && !m_game.isSolved());
    m_levelsButton->setVisible(m_game.origin().kind == Origin::Kind::Level);
    for (QWidget *widget : std::as_const(m_whilePlaying))
        widget->setVisible(!m_game.isSolved() && !unsolvable);
    for (QWidget *widget : std::as_const(m_onceWon))
        widget->setVisible(m_game.isWon());
}

void PlayScreen::presentStats()
{
    using namespace std::chrono_literals;
    const auto &par = m_session.par();
    m_stats->setStat(0, {QString::number(m_game.moveCount()), tr("moves", nullptr, m_game.moveCount())});
    m_stats->setStat(1, {par ? QString::number(par->count()) : QStringLiteral("–"),
                         par && !par->isOptimal() ? tr("best found") : tr("par")});
    m_stats->setStat(
        2, {m_settings.showsClock() ? GameWording::duration(m_game.time()) : QString(), tr("time")});
    if (m_settings.showsClock() && m_game.isClockRunning())
        m_tick.start(1s - m_game.time() % 1s);
}

void PlayScreen::announceMove()
{
    // The coach and the win say more.
    if (m_game.isSolved() || m_help.coachAction()->isChecked())
        return;
    board().announce(tr("Moves: %1. Cells still wrong: %2.")
                         .arg(m_game.moveCount())
                         .arg(m_game.position().wrongCells().litCount()));
}

} // namespace flipwise
