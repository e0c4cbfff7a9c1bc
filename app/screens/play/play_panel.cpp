#include "app/screens/play/play_panel.h"

#include "app/screens/kept_table.h"
#include "app/screens/play/rules_card.h"
#include "app/session/game_wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/par_meter.h"
#include "ui/widgets/result_card.h"
#include "ui/widgets/stat_row.h"

namespace flipwise {

PlayPanel::PlayPanel(Screen &screen, SidePanel &panel, Session &session, InfoCard *help)
    : m_panel(panel),
      m_session(session),
      m_game(session.game()),
      m_series(screen, session),
      m_stats(panel.add(new StatRow(3))),
      m_meter(panel.add(new ParMeter)),
      m_result(panel.add(new ResultCard)),
      m_rules(panel.add(new RulesCard)),
      m_help(panel.add(help)),
      m_tip(panel.add(new InfoCard)),
      m_helped(panel.add(makeLabel(TextStyle::Muted))),
      m_crossTip(panel.add(makeLabel(
          TextStyle::Muted,
          tr("Are you sure that you will not need a move? Cross it out with a right click or X.")))),
      m_table(panel.add(new KeptTable))
{
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &PlayPanel::presentStats);
    connect(&panel, &SidePanel::resized, &screen, &Screen::refresh);
}

void PlayPanel::follow(const Change &change)
{
    if (change.kind == Change::Kind::Begun)
        m_earlierHelp = m_session.records().helpOn(m_game.start(), m_session.today());
    m_table->present(m_session);
    if (change.kind == Change::Kind::Moved && m_table->hasMarkedLine())
        m_panel.reveal(m_table);
}

void PlayPanel::present(bool helpHasPicture)
{
    constexpr int roomyLines = 36;
    const int allLines = m_panel.height() / m_panel.fontMetrics().height();
    const int lines = allLines - (m_table->isHidden() ? 0 : 11) - (helpHasPicture ? 11 : 0);
    const bool isRoomy = lines >= roomyLines;
    const bool isTall = lines >= 48;
    const bool hasHelp = !m_help->isHidden();
    const bool isPlaying = !m_game.isWon();

    const QString tip =
        m_game.isSolved() ? tr("This board is already at its goal.") : GameWording::lesson(m_game.origin());
    m_tip->setInfo({.body = isPlaying && (isTall || !hasHelp) ? tip : QString()});
    m_rules->setPuzzle(m_game.start());
    // Under other rules than the plain ones there is more to say than a low window has room for.
    const bool fitsSentences = tip.isEmpty() && !hasHelp && (isRoomy || m_game.start().isPlain());
    const int extraRoom = int{isRoomy} + int{isTall};
    m_rules->setRoom(std::array{46, 68, 104}.at(extraRoom), isTall || fitsSentences);
    m_rules->setVisible(isPlaying && (isRoomy || !hasHelp));
    setTextOrHide(m_helped, isPlaying && (isTall || !hasHelp) ? helpNote() : QString());
    const bool isLogic = m_game.origin().grade > 0 || !m_game.start().rules.locked.empty();
    m_crossTip->setVisible(isLogic && isRoomy && !hasHelp && !m_game.isSolved() && m_game.crosses().empty());
    m_meter->setVisible(!m_game.isSolved() && !m_session.hints().witness());
    m_series.present(allLines >= roomyLines);
    presentStats();
    presentResult(std::array{0, 110, 200}.at(extraRoom));
}

QString PlayPanel::helpNote() const
{
    if (m_game.help() == Help::None || m_game.help() != m_earlierHelp)
        return GameWording::helpCost(m_game.help());
    return tr("You had help with this puzzle today, so until tomorrow a win earns %n stars at most.", nullptr,
              mostStars(m_game.help()));
}

void PlayPanel::presentStats()
{
    using namespace std::chrono_literals;
    const auto &par = m_session.par();
    const int moves = m_game.moveCount();
    const bool showsClock = m_session.settings().showsClock();
    m_stats->setStat(0, {QString::number(moves), tr("moves", nullptr, moves)});
    m_stats->setStat(1, {par ? QString::number(par->count()) : QStringLiteral("–"),
                         par && !par->isOptimal() ? tr("best found") : tr("par")});
    m_stats->setStat(2, {showsClock ? GameWording::duration(m_game.time()) : QString(), tr("time")});
    // By the count alone: whether par is still in reach is for a hint to say.
    const int provedPar = par && par->isOptimal() ? par->count() : 0;
    m_meter->setProgress(moves, provedPar, starsFor(moves + 1, provedPar, m_game.help()));
    if (showsClock && m_game.isClockRunning())
        m_tick.start(1s - m_game.time() % 1s);
}

void PlayPanel::presentResult(int pictureHeight)
{
    if (!m_game.isWon()) {
        m_result->hide();
        return;
    }
    m_result->setPicture(m_game.start(),
                         moveMarks(netPlan(m_game.moves(), m_game.start().states()), Mark::Kind::Spot),
                         pictureHeight);
    m_result->setResult(m_session.stars(), GameWording::winHeading(m_session.stars()),
                        GameWording::winDetails(m_session));
}

} // namespace flipwise
