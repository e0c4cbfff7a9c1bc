#include "app/screens/play/coach.h"

#include "app/screens/play/hint_guidance.h"
#include "app/session/game_wording.h"

namespace flipwise {

namespace {

Puzzle beforeLastMove(const Game &game)
{
    Puzzle before = game.position();
    before.takeBack(game.moves().back());
    return before;
}

} // namespace

Coach::Coach(Screen &screen, Session &session)
    : m_screen(screen),
      m_session(session),
      m_game(session.game()),
      m_hints(session.hints()),
      m_allMoves(screen.addAction("allMoves", {}, {Qt::SHIFT | Qt::Key_H}, [this] { onToggled(); })),
      m_verdicts(screen.addAction("coach", {}, {Qt::Key_C}, [this] { onToggled(); }))
{
    m_allMoves->setCheckable(true);
    m_verdicts->setCheckable(true);
}

void Coach::follow(const Change &change)
{
    const bool begun = change.kind == Change::Kind::Begun;
    if (begun || change.kind == Change::Kind::Moved) {
        m_judgesLastMove = change.moves.size() == 1 && m_game.moveCount() == m_moveCount + 1;
        m_shown.reset();
        m_explaining.cancel();
        m_waste.reset();
    }
    m_moveCount = m_game.moveCount();
    // A new game must not count as helped because the last one was.
    if (begun) {
        m_allMoves->setChecked(false);
        m_verdicts->setChecked(false);
    }
    adoptSolution();
}

void Coach::present()
{
    m_allMoves->setText(GameWording::priced(tr("Show &All Moves"), Help::Move, m_game.help()));
    m_verdicts->setText(GameWording::priced(tr("&Coach"), Help::Move, m_game.help()));
    for (QAction *action : {m_allMoves, m_verdicts})
        action->setEnabled(!m_game.isSolved() && !m_hints.witness());
}

void Coach::onToggled()
{
    if (isOn())
        m_session.takeHelp(m_game.position(), Help::Move);
    adoptSolution();
    m_screen.refresh();
}

void Coach::adoptSolution()
{
    const auto &latest = m_hints.solution();
    if (!isOn() || m_game.isSolved()) {
        m_shown.reset();
    } else if (latest && m_hints.isReady()) {
        if (!m_allMoves->isChecked() || !m_shown || m_shown->plan == latest->plan || !m_hints.isSearching())
            m_shown = latest;
        if (verdict() == Verdict::Wasted && !m_waste && !m_explaining.isActive())
            findWaste();
    }
}

std::optional<Verdict> Coach::verdict() const
{
    if (!m_verdicts->isChecked() || !m_judgesLastMove || !m_hints.previousSolution())
        return std::nullopt;
    return judgeMove(Distance::of(*m_hints.previousSolution()), Distance::of(*m_hints.solution()));
}

void Coach::findWaste()
{
    const auto work = [before = beforeLastMove(m_game), rest = *m_hints.previousSolution(),
                       moves = m_game.moves()](JobContext job) {
        return explainWaste(before, rest, moves, reasonBudget(before, job.stopToken()));
    };
    m_explaining = m_session.jobs().run(JobRunner::Priority::Urgent, work, [this](Waste waste) {
        m_waste = std::move(waste);
        m_screen.refresh();
    });
}

Marks Coach::marks() const
{
    return m_shown && m_allMoves->isChecked() ? moveMarks(m_shown->plan, Mark::Kind::Spot) : Marks();
}

std::optional<Guidance> Coach::guidance() const
{
    if (!m_shown || m_explaining.isActive())
        return std::nullopt;
    Guidance guidance{.showsSearch = true};
    HintGuidance::addDistance(guidance.info, m_shown->count(), m_hints.solution()->lowerBound);
    if (!m_verdicts->isChecked()) {
        guidance.info.heading = m_game.start().states() == 2
                                    ? tr("Tap every dot, in any order")
                                    : tr("Tap every dot, as often as its number says");
        return guidance;
    }

    // Under a verdict a tick would read as praise.
    guidance.info.proof.clear();
    const std::optional<Verdict> judged = verdict();
    if (!judged) {
        guidance.info.heading = tr("The coach is watching");
    } else if (judged != Verdict::Wasted) {
        guidance.info.heading = judged == Verdict::Closer ? tr("Closer!") : tr("No proof either way");
    } else {
        guidance.info.heading = tr("That move was wasted");
        guidance.info.note = std::exchange(guidance.info.body, tr("It is in no shortest plan."));
        guidance.undoTo = m_game.moveCount() - 1;
        HintGuidance::addPastWaste(guidance, m_waste.value_or(Waste()), beforeLastMove(m_game));
    }
    return guidance;
}

} // namespace flipwise
