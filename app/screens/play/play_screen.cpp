#include "app/screens/play/play_screen.h"

#include "app/screens/editor_screen.h"
#include "app/screens/play/review_screen.h"
#include "app/screens/quiet_screen.h"
#include "app/screens/screens.h"
#include "app/screens/solution_screen.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/result_card.h"
#include "ui/widgets/stat_row.h"

namespace flipwise {

PlayScreen::PlayScreen(Screens &screens)
    : Screen(screens, tr("Playing")),
      m_session(session()),
      m_game(m_session.game()),
      m_help(*this, board(), m_session),
      m_ruleBar(stage(), m_session),
      m_solution(addAction("solution", tr("Show &Solution"), {Qt::Key_S}, [this] { showSolution(); })),
      m_review(addAction("review", tr("&Review Game"), {Qt::Key_V},
                         [&screens] { screens.show(screens.get<ReviewScreen>()); })),
      m_quietPatterns(addAction("quietPatterns", tr("&Quiet Patterns"), {},
                                [&screens] { screens.show(screens.get<QuietScreen>()); })),
      m_restart(addAction("restart", tr("Res&tart"), {Qt::CTRL | Qt::Key_R}, [this] { m_game.restart(); })),
      m_next(addAction("next", {}, {Qt::Key_N}, [this] { playNext(); })),
      m_again(addAction("again", tr("Play Again"), {},
                        [this] { m_session.begin(m_game.start(), m_game.origin(), m_session.par()); })),
      m_wayBack(addAction("wayBack", tr("Back to Your Last Game"), {}, [this] { m_session.goBack(); })),
      m_otherGoal(addAction("otherGoal", tr("Play the Other Goal"), {},
                            [this] {
                                m_ruleBar.replay(m_game.start().rule(),
                                                 m_game.start().goal == Goal::On ? Goal::Off : Goal::On);
                            })),
      m_mend(addAction("mendInEditor", tr("Open in the Editor"), {},
                       [this, &screens] { screens.get<EditorScreen>().openWith(puzzle()); }))
{
    buildPanel();
    onBoard(&BoardView::moveClicked, [this](Move move) { m_game.play({move}); });
    onBoard(&BoardView::cursorActivated, [this] { m_help.playCursorMove(); });

    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &PlayScreen::presentStats);
}

void PlayScreen::buildPanel()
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
    m_helped = panel().add(makeLabel(TextStyle::Muted));
    panel().addButton(m_otherGoal);
    panel().addButton(m_mend);
    panel().addStretch();
    panel().addButton(m_wayBack);
    m_levelsButton = panel().addButton(screens().action("levels"));
    panel().addButtonRow({screens().action("undo"), screens().action("redo")});
    panel().addButtonRow({m_restart, screens().action("newGame")});
}

void PlayScreen::showSolution()
{
    screens().get<SolutionScreen>().open(m_game.isSolved() ? m_session.parSearch() : m_session.hints());
}

void PlayScreen::playNext()
{
    m_session.launcher().playNext();
}

void PlayScreen::follow(const Change &change)
{
    m_help.follow(change);
    refresh();
    if (change.kind == Change::Kind::Moved)
        announceMove();
}

void PlayScreen::left()
{
    m_ruleBar.hide();
    m_help.dropRequests();
}

void PlayScreen::present()
{
    setHeading(GameWording::title(m_game.origin()), GameWording::subtitle(m_game));
    board().setPuzzle(m_game.position());
    board().setInput(m_game.isSolved() ? BoardView::Input::Nothing : BoardView::Input::Moves);
    m_help.present();
    m_ruleBar.present();
    presentActions();
    presentStats();

    if (m_game.isWon())
        m_result->setResult(m_session.stars(), GameWording::winHeading(m_session.stars()),
                            GameWording::winDetails(m_session));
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
    m_quietPatterns->setEnabled(m_game.start().rule() == Rule::Plus && m_game.start().isPlain()
                                && m_game.start().goal != Goal::Same);
    m_restart->setEnabled(m_game.canRestart());
    m_next->setEnabled(m_game.isWon());
    m_next->setText(GameWording::nextPuzzle(m_game.origin()));
    m_wayBack->setVisible(m_session.canGoBack() && m_game.stepCount() == 0);
    m_otherGoal->setVisible(bornSolved && m_game.start().isPlain());
    m_mend->setVisible(unsolvable);
    setTextOrHide(m_helped, m_game.isSolved() ? QString() : GameWording::helpCost(m_game.help()));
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
    const bool showsClock = m_session.settings().showsClock();
    m_stats->setStat(0, {QString::number(m_game.moveCount()), tr("moves", nullptr, m_game.moveCount())});
    m_stats->setStat(1, {par ? QString::number(par->count()) : QStringLiteral("–"),
                         par && !par->isOptimal() ? tr("best found") : tr("par")});
    m_stats->setStat(2, {showsClock ? GameWording::duration(m_game.time()) : QString(), tr("time")});
    if (showsClock && m_game.isClockRunning())
        m_tick.start(1s - m_game.time() % 1s);
}

void PlayScreen::announceMove()
{
    if (m_game.isWon()) {
        board().celebrate();
        board().announce(GameWording::winHeading(m_session.stars()) + u'\n'
                         + GameWording::winDetails(m_session));
    } else if (!m_help.isCoaching()) {
        // Where any one state will do, the nearest counts.
        std::size_t wrong = puzzle().size().cellCount();
        for (const Board &target : puzzle().targets())
            wrong = std::min(wrong, differingCells(puzzle().board, target).size());
        board().announce(tr("Moves: %1. Cells still wrong: %2.").arg(m_game.moveCount()).arg(wrong));
    }
}

} // namespace flipwise
