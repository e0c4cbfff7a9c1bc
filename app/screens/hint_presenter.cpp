#include "app/screens/hint_presenter.h"

#include "app/game/verdict.h"
#include "app/wording/puzzle_wording.h"

#include <QScopedValueRollback>

namespace flipwise {

HintPresenter::HintPresenter(Screen &screen, BoardView &board, Session &session)
    : m_board(board),
      m_game(session.game()),
      m_hints(session.hints()),
      m_hint(screen.addAction("hint", tr("&Hint"), {Qt::Key_H}, [this] { request(Request::Hint); })),
      m_allMoves(screen.addAction("allMoves", tr("Show &All Moves"), {Qt::SHIFT | Qt::Key_H},
                                  [this] { onSearchChanged(); })),
      m_coach(screen.addAction("coach", tr("&Coach"), {Qt::Key_C}, [this] { onSearchChanged(); })),
      m_card(screen)
{
    m_allMoves->setCheckable(true);
    m_coach->setCheckable(true);
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(120));
    connect(&m_grace, &QTimer::timeout, this, &HintPresenter::changed);

    // What is on show belongs to the old board, and must go before the hint service speaks of the new one.
    connect(&session, &Session::positionChanging, this, [this] {
        m_shown.reset();
        m_hinted.reset();
        m_judgesLastMove = false;
        if (!m_serving)
            dropRequests();
        m_grace.start();
    });
    // A new game must not count as assisted because the last one was.
    connect(&m_game, &Game::loaded, this, [this] {
        m_allMoves->setChecked(false);
        m_coach->setChecked(false);
    });
    connect(&session, &Session::moved, this, &HintPresenter::onMoved);
    connect(&m_hints, &HintService::changed, this, &HintPresenter::onSearchChanged);
}

void HintPresenter::playCursorMove()
{
    request(Request::Play);
}

void HintPresenter::request(Request request)
{
    m_requests.push_back(request);
    onSearchChanged();
}

void HintPresenter::onMoved(const std::vector<Move> &moves)
{
    m_judgesLastMove = moves.size() == 1;
    emit changed();
}

void HintPresenter::onSearchChanged()
{
    adoptSolution();
    // A move that is played from the queue comes back here.
    if (!m_requests.empty() && !m_serving)
        serveRequests();
    emit changed();
}

void HintPresenter::serveRequests()
{
    const QScopedValueRollback serving(m_serving, true);
    while (!m_requests.empty() && !m_game.isSolved()) {
        const Request next = m_requests.front();
        if (next == Request::Hint && !m_hints.isReady())
            return;
        m_requests.pop_front();
        if (next == Request::Play) {
            m_game.play({m_board.cursorMove()});
        } else if (const auto &solution = m_hints.solution()) {
            m_shown = solution;
            if (!m_hinted || !solution->contains(*m_hinted))
                m_hinted = solution->plan.front();
            m_game.markAssisted();
            m_board.setFocus();
            m_board.setCursorMove(*m_hinted);
            m_announced.clear();
        }
    }
    dropRequests();
}

void HintPresenter::adoptSolution()
{
    if (!wantsPlan() && !m_hinted)
        m_shown.reset();
    const auto &latest = m_hints.solution();
    if (!latest || !m_hints.isReady() || m_game.isSolved() || !(wantsPlan() || m_hinted))
        return;
    const bool movesHint = m_hinted && !latest->contains(*m_hinted);
    const bool movesMarks =
        m_allMoves->isChecked() && m_shown && m_shown->plan != latest->plan && m_hints.isSearching();
    if (!movesHint && !movesMarks)
        m_shown = latest;
    m_game.markAssisted();
}

bool HintPresenter::isWaiting() const
{
    return !m_shown && !m_hints.witness() && !m_game.isSolved()
           && (wantsPlan() || !m_requests.empty() || m_hints.isSearchingOn());
}

void HintPresenter::present()
{
    const bool canHelp = !m_game.isSolved() && !m_hints.witness();
    for (QAction *action : {m_hint, m_allMoves, m_coach})
        action->setEnabled(canHelp);
    m_board.setMarks(marks());
    m_board.setRulers(m_hinted.has_value());

    Info info;
    if (m_shown) {
        info = planInfo();
        m_card.show(info, m_hints);
    } else if (isWaiting()) {
        if (!m_grace.isActive())
            m_card.show(SearchCard::waiting(m_hints), m_hints);
    } else {
        if (m_hints.witness())
            info = SearchCard::unsolvable(m_hints.puzzle(), *m_hints.witness());
        m_card.show(info);
    }
    // Not for each new bound of a running search.
    if (std::exchange(m_announced, info.heading) != info.heading && !info.heading.isEmpty())
        m_board.announce(info.spoken());
}

Marks HintPresenter::marks() const
{
    if (m_hints.witness())
        return cellMarks(m_hints.witness()->cells());
    Marks marks;
    if (m_shown && m_allMoves->isChecked()) {
        for (const Move move : m_shown->plan) {
            if (move != m_hinted)
                marks.push_back({Mark::Kind::Spot, move});
        }
    }
    if (m_hinted)
        marks.push_back({Mark::Kind::Next, *m_hinted});
    return marks;
}

Info HintPresenter::planInfo() const
{
    const Solution &latest = *m_hints.solution();
    Info info;
    if (m_hinted)
        info.heading = PuzzleWording::instruction(m_game.position(), *m_hinted);
    else if (m_coach->isChecked())
        info.heading = coachVerdict();
    else
        info.heading = tr("Tap every dot, in any order");

    if (m_shown->isOptimal()) {
        info.body = tr("%n moves to go.", nullptr, m_shown->count());
        // Under the coach's verdict a tick would read as praise.
        if (m_hinted || !m_coach->isChecked())
            info.proof = tr("Proved shortest");
    } else {
        info.body = PuzzleWording::verdict(m_shown->count(), latest.lowerBound);
    }
    if (latest.count() < m_shown->count())
        info.body +=
            u'\n' + tr("A plan of length %1 has turned up. The next hint will use it.").arg(latest.count());
    return info;
}

QString HintPresenter::coachVerdict() const
{
    const auto &before = m_hints.previousSolution();
    if (!m_judgesLastMove || !before)
        return tr("The coach is watching");
    const Verdict verdict = judgeMove(Distance::of(*before), Distance::of(*m_hints.solution()));
    if (verdict == Verdict::Unproved)
        return tr("No proof either way");
    return verdict == Verdict::Closer ? tr("Closer!") : tr("That led further away");
}

} // namespace flipwise
