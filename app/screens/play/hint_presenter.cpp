#include "app/screens/play/hint_presenter.h"

#include "app/game/verdict.h"
#include "app/wording/puzzle_wording.h"

namespace flipwise {

HintPresenter::HintPresenter(Screen &screen, BoardView &board, Session &session)
    : m_screen(screen),
      m_board(board),
      m_session(session),
      m_game(session.game()),
      m_hints(session.hints()),
      m_hint(screen.addAction("hint", tr("&Hint"), {Qt::Key_H}, [this] { request(Request::Hint); })),
      m_allMoves(screen.addAction("allMoves", tr("Show &All Moves"), {Qt::SHIFT | Qt::Key_H},
                                  [this] { onPlanToggled(); })),
      m_coach(screen.addAction("coach", tr("&Coach"), {Qt::Key_C}, [this] { onPlanToggled(); })),
      m_card(screen)
{
    m_allMoves->setCheckable(true);
    m_coach->setCheckable(true);
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(120));
    connect(&m_grace, &QTimer::timeout, &screen, &Screen::refresh);
}

void HintPresenter::follow(const Change &change)
{
    const bool begun = change.kind == Change::Kind::Begun;
    if (begun || change.kind == Change::Kind::Moved) {
        m_shown.reset();
        m_hinted.reset();
        m_judgesLastMove = change.moves.size() == 1;
        dropRequests();
        m_grace.start();
    }
    // A new game must not count as helped because the last one was.
    if (begun) {
        m_allMoves->setChecked(false);
        m_coach->setChecked(false);
    }
    adoptSolution();
    // Serving them changes the game, so it waits until this change has been announced.
    if (!m_requests.empty())
        QMetaObject::invokeMethod(this, &HintPresenter::serveRequests, Qt::QueuedConnection);
}

void HintPresenter::request(Request request)
{
    m_requests.push_back(request);
    serveRequests();
}

void HintPresenter::serveRequests()
{
    // Taken out, as any move drops the requests that wait, and these are to outlast their own moves.
    std::deque<Request> requests = std::exchange(m_requests, {});
    for (; !requests.empty() && !m_game.isSolved(); requests.pop_front()) {
        if (requests.front() == Request::Play)
            m_session.game().play({m_board.cursorMove()});
        else if (m_hints.isReady())
            showHint();
        else
            break;
    }
    if (!m_game.isSolved())
        m_requests = std::move(requests);
    m_screen.refresh();
}

void HintPresenter::showHint()
{
    if (!m_hints.solution())
        return;
    m_session.takeHelp(m_game.position(), Help::Move);
    m_shown = m_hints.solution();
    if (!m_hinted || !m_shown->contains(*m_hinted))
        m_hinted = m_shown->plan.front();
    m_board.setFocus();
    m_board.setCursorMove(*m_hinted);
    m_announced.clear();
}

void HintPresenter::onPlanToggled()
{
    if (wantsPlan())
        m_session.takeHelp(m_game.position(), Help::Move);
    adoptSolution();
    m_screen.refresh();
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
