#include "app/screens/play/play_panel.h"

#include "app/game/level_progress.h"
#include "app/screens/kept_table.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/par_meter.h"
#include "ui/widgets/result_card.h"
#include "ui/widgets/stat_row.h"

namespace flipwise {

PlayPanel::PlayPanel(Screen &screen, SidePanel &panel, Session &session, HintView &hint)
    : m_panel(panel),
      m_session(session),
      m_game(session.game()),
      m_hint(hint),
      m_series(screen, session),
      m_stats(new StatRow(3)),
      m_meter(new ParMeter),
      m_goalBox(new QWidget),
      m_goal(new BoardPicture(BoardPicture::Subject::Goal)),
      m_tally(makeLabel(TextStyle::Body)),
      m_result(new ResultCard),
      m_table(new KeptTable)
{
    m_goal->setAccessibleName(tr("Goal"));
    QLabel *caption = makeLabel(TextStyle::Muted, tr("goal"));
    caption->setAlignment(Qt::AlignCenter);
    auto *goal = new QVBoxLayout(m_goalBox);
    goal->setContentsMargins(0, 0, 0, 0);
    goal->setSpacing(0);
    goal->addWidget(m_goal);
    goal->addWidget(caption);

    auto *top = new QGridLayout(panel.add(new QWidget));
    top->setContentsMargins(0, 0, 0, 0);
    top->setVerticalSpacing(0);
    top->setHorizontalSpacing(12);
    top->addWidget(m_stats, 0, 0, Qt::AlignBottom);
    top->addWidget(m_meter, 1, 0, Qt::AlignTop);
    top->addWidget(m_goalBox, 0, 1, 2, 1);
    top->setColumnStretch(0, 1);
    m_tally->setToolTip(tr("The moves left to par could flip this many more cells than are wrong."));
    for (QWidget *widget : QList<QWidget *>{m_tally, m_result, hint.card(), m_table})
        panel.add(widget);

    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &PlayPanel::presentStats);
    connect(&panel, &SidePanel::resized, &screen, &Screen::refresh);
}

bool PlayPanel::isRoomy() const
{
    return m_panel.height() >= 34 * m_panel.fontMetrics().height();
}

QString PlayPanel::subtitle() const
{
    if (m_hint.isBusy() && !isRoomy())
        return {};
    // A level's name is that of its picture, and comes with it.
    if (levelOf(m_game.origin()))
        return PuzzleWording::summary(m_game.start());
    const int grade = m_game.origin().grade;
    return joinedParts(
        {grade > 0 ? ReasonWording::gradeName(grade) : QString(), GameWording::subtitle(m_game)}, u" · ");
}

void PlayPanel::present()
{
    const Puzzle &start = m_game.start();
    const int side = std::min(m_panel.width() / 4, m_panel.height() / 8);
    m_goal->setFixedSize(side, side);
    m_goal->setPuzzle(start);
    m_goal->setToolTip(PuzzleWording::goalName(start.goal, start.states()));
    m_goal->setAccessibleDescription(m_goal->toolTip());
    m_goalBox->setVisible(!m_game.isWon());
    m_meter->setVisible(!m_game.isSolved() && !m_session.searches().position().witness());
    setTextOrHide(m_tally, isRoomy() || !m_hint.isBusy() ? tally() : QString());
    presentStats();

    m_table->present(m_session, !m_hint.isBusy());
    m_hint.present(m_table->isHidden() && !m_game.isWon() ? standingInfo() : Info());
    presentResult();
    m_series.present(isRoomy(), m_hint.isBusy());
}

Info PlayPanel::standingInfo() const
{
    const PlanSearch &search = m_session.searches().position();
    if (search.witness())
        return SearchCard::unsolvable(search.puzzle(), *search.witness());
    if (m_game.isSolved())
        return {.body = tr("This board is already at its goal.")};
    if (const QString tip = GameWording::lesson(m_game.origin()); !tip.isEmpty())
        return {.body = tip};
    const bool needsCrosses = m_game.origin().grade > 0 && m_game.crosses().empty();
    return {.body = joinedSentences(PuzzleWording::ruleSentences(m_game.start())),
            .note = needsCrosses ? tr("Cross out a move that you do not need with a right click or X.")
                                 : QString()};
}

QString PlayPanel::tally() const
{
    // Only where all moves are as large, and so small that the sum is often tight.
    const Puzzle &position = m_game.position();
    const auto &par = m_session.par();
    if (position.layout().handle() != Layout::Handle::Quarter || !hasReasons(position) || position.isSolved()
        || !par || !par->isOptimal() || par->count() <= m_game.moveCount())
        return {};
    const int wrong = position.wrongCells().litCount();
    const int left = par->count() - m_game.moveCount();
    const int spare = static_cast<int>(std::tuple_size_v<Triple>) * left - wrong;
    const QStringList parts{tr("%n to flip", "cells", wrong), tr("%n moves left", nullptr, left),
                            spare >= 0 ? tr("%n flips to spare", nullptr, spare)
                                       : tr("%n too many", "cells", -spare)};
    return parts[0] + QStringLiteral(" · ") + parts[1] + u'\n' + parts[2];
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
    m_meter->setProgress(moves, par && par->isOptimal() ? par->count() : 0);
    if (showsClock && m_game.isClockRunning())
        m_tick.start(1s - m_game.time() % 1s);
}

void PlayPanel::presentResult()
{
    if (!m_game.isWon()) {
        m_result->hide();
        return;
    }
    const Score score = m_session.score();
    const Level *level = levelOf(m_game.origin());
    m_result->setPicture(m_game.start(), moveMarks(m_game.moves(), Mark::Kind::Planned),
                         isRoomy() ? m_panel.height() / 6 : 0);
    m_result->setResult({score.stars, score.hasCrown, GameWording::winHeading(score),
                         level ? tr("You found: %1").arg(level->name()) : QString(),
                         GameWording::winDetails(m_session)});
}

} // namespace flipwise
