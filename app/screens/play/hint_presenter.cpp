#include "app/screens/play/hint_presenter.h"

#include "app/session/game_wording.h"

namespace flipwise {

namespace {

HintStep stepAfter(HintStep step)
{
    return step == HintStep::Move ? step : static_cast<HintStep>(static_cast<int>(step) + 1);
}

} // namespace

HintPresenter::HintPresenter(Screen &screen, BoardView &board, Session &session)
    : m_screen(screen),
      m_board(board),
      m_session(session),
      m_game(session.game()),
      m_action(screen.addAction("hint", tr("&Hint"), {Qt::Key_H}, [this] { request(Request::Hint); }))
{
    // A key that is held a moment too long must not cost stars.
    m_action->setAutoRepeat(false);
    m_action->setToolTip(tr("Hint: where to look, then why, then the move"));
}

std::optional<Guidance> HintPresenter::guidance() const
{
    if (m_step == HintStep::None)
        return std::nullopt;
    const Solution &latest = *m_session.hints().solution();
    Guidance guidance = m_hint->guidanceAt(m_step, latest.lowerBound);
    if (guidance.showsSearch && latest.count() < std::ssize(m_hint->hint().next.plan))
        guidance.info.note =
            tr("A plan of length %1 has turned up. The next hint will use it.").arg(latest.count());
    return guidance;
}

void HintPresenter::play(Move move)
{
    if (m_step != HintStep::None) {
        const Hint &hint = m_hint->hint();
        if (hint.lostPar)
            m_acceptedLoss = movesToLoss(*hint.lostPar);
        // So that the next hint need not derive them again.
        if (m_step >= HintStep::Why && move == hint.next.move && !m_hint->isAboutLostPar())
            m_game.setCrossed(m_hint->ruledOut(), true);
    }
    m_game.play({move});
}

void HintPresenter::follow(const Change &change)
{
    if (change.kind == Change::Kind::Begun)
        m_acceptedLoss.clear();
    if (change.kind == Change::Kind::Begun || change.kind == Change::Kind::Moved) {
        forget();
        dropRequests();
    } else if (change.kind == Change::Kind::Crossed) {
        // The player may cross moves out as the hint goes along. Only its own move calls for another.
        const bool stands =
            m_step != HintStep::None
            && m_game.crosses().contains(m_hint->hint().next.move) == m_hint->hint().isWrongCross();
        if (!stands)
            forget();
    }
    // Serving them changes the game, so it waits until this change has been announced.
    if (!m_requests.empty())
        QMetaObject::invokeMethod(this, &HintPresenter::serveRequests, Qt::QueuedConnection);
}

void HintPresenter::present()
{
    const HintStep next = stepAfter(m_step);
    const Help help = m_hint ? m_hint->helpOf(next) : Help::None;
    const bool hasWhy =
        !m_hint || m_hint->hint().hasReason() || m_hint->isAboutLostPar() || m_hint->hint().isWrongCross();
    const QStringList names{tr("Hint"), hasWhy ? tr("Why?") : tr("What to Try"), tr("The Move")};
    const QString &name = names.at(static_cast<int>(next) - 1);
    m_action->setIconText(m_step == next ? name : GameWording::priced(name, help, m_game.help()));
    m_action->setEnabled(!m_game.isSolved() && !m_session.hints().witness());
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
        if (requests.front() == Request::Play) {
            if (const auto move = m_board.cursorMove())
                play(*move);
        } else if (m_hint) {
            advance();
        } else if (!m_session.hints().witness()) {
            find();
            m_requests = std::move(requests);
            break;
        }
    }
    m_screen.refresh();
}

void HintPresenter::find()
{
    const HintService &search = m_session.hints();
    if (m_finding.isActive() || !search.isReady())
        return;
    const HintQuestion question{m_game.start(),
                                m_game.moves(),
                                {m_game.crosses().begin(), m_game.crosses().end()},
                                *m_session.par(),
                                *search.solution()};
    m_finding = m_session.jobs().run(
        JobRunner::Priority::Urgent, [question](JobContext job) { return findHint(question, job.options()); },
        [this](Hint hint) { take(std::move(hint)); });
}

void HintPresenter::take(Hint hint)
{
    m_session.hints().prefer(hint.next.plan);
    const bool playsOn = hint.lostPar && movesToLoss(*hint.lostPar) == m_acceptedLoss;
    m_hint.emplace(m_game, std::move(hint), playsOn);
    serveRequests();
}

void HintPresenter::advance()
{
    m_step = stepAfter(m_step);
    if (const Help help = m_hint->helpOf(m_step); help != Help::None)
        m_session.takeHelp(m_game.position(), help);
    const ReasonedHint &next = m_hint->hint().next;
    if (m_step == HintStep::Move) {
        m_board.setFocus();
        m_board.setCursorMove(next.move);
        return;
    }
    // It would be taken for the outlined move that a reason speaks of.
    m_board.hidePreview();
    if (m_hint->isAboutLostPar()) {
        m_board.scrollTo(m_game.start().layout().spotOf(m_game.moves()[m_hint->hint().lostPar->kept]).cell);
    } else if (!next.steps.front().focus.empty()) {
        m_board.scrollTo(next.steps.front().focus.front());
    }
}

void HintPresenter::forget()
{
    m_finding.cancel();
    m_hint.reset();
    m_step = HintStep::None;
}

std::vector<Move> HintPresenter::movesToLoss(const LostPar &lost) const
{
    return {m_game.moves().begin(), m_game.moves().begin() + lost.kept + 1};
}

} // namespace flipwise
