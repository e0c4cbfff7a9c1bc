#include "app/hints/hinter.h"

#include "app/game/verdict.h"

#include <algorithm>

namespace flipwise {

namespace {

/// Those that it takes to reason a puzzle out, or none if it is not fair.
std::set<Technique> techniquesFor(const Puzzle &puzzle, const Solution &solution, const Budget &budget)
{
    std::set<Technique> used;
    for (const ReasonStep &step : reasonOut(puzzle, solution, budget)) {
        const std::optional<Technique> technique = techniqueOf(step);
        if (!technique)
            return {};
        used.insert(*technique);
    }
    return used;
}

void recordMastery(Session &session, Technique technique)
{
    session.recordBook().master(QString::fromUtf8(keyword(technique)));
}

} // namespace

Hinter::Hinter(Session &session) : m_session(session), m_game(session.game())
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(200));
    connect(&m_grace, &QTimer::timeout, this, [this] {
        if (isWaiting())
            emit changed();
    });
}

std::optional<Deed> Hinter::undoing() const
{
    if (!page() || !m_hint->lostPar)
        return std::nullopt;
    return HintPages(m_now, *m_hint).undoing();
}

void Hinter::ask(Request request)
{
    // A warning gives way to what the player asks for.
    std::erase(m_requests, Request::Warn);
    if (!isWaiting())
        m_grace.start();
    m_requests.push_back(request);
    serve();
}

void Hinter::dismiss()
{
    m_requests.clear();
    forget();
}

void Hinter::forget()
{
    m_finding.cancel();
    m_hint.reset();
    m_pages.clear();
    m_place = 0;
    m_hasToldAnswer = false;
}

void Hinter::follow(const Change &change)
{
    if (change.kind == Change::Kind::Begun) {
        m_acceptedLoss.reset();
        m_isWinNew = false;
        dismiss();
    } else if (change.kind == Change::Kind::Moved) {
        followMove(change);
    } else if (change.kind == Change::Kind::Crossed) {
        followCrosses();
    }
    // The crown may have to wait for the proof of par.
    if (m_isWinNew && m_session.score().hasCrown)
        creditWin();
    if (!m_requests.empty())
        QMetaObject::invokeMethod(this, qOverload<>(&Hinter::serve), Qt::QueuedConnection);
}

void Hinter::followMove(const Change &change)
{
    const bool isPlayed = change.cause == Change::Cause::Play;
    if (page() && isPlayed) {
        const ReasonStep &conclusion = m_hint->next.conclusion();
        if (m_topic == Topic::WayBack)
            m_acceptedLoss = m_now.played[m_hint->lostPar->kept];
        else if (conclusion.plays && change.moves == std::vector{conclusion.moves.front()})
            creditDeduction();
    }
    if (m_acceptedLoss && std::ranges::count(m_game.moves(), *m_acceptedLoss) == 0)
        m_acceptedLoss.reset();
    dismiss();
    m_isWinNew = m_game.isWon();
    if (!m_isWinNew && isPlayed && m_session.settings().warnsOfWaste())
        m_requests.push_back(Request::Warn);
}

void Hinter::followCrosses()
{
    if (!page()) {
        forget();
        return;
    }
    // The player may make notes while thinking. Only a cross that bears on the hint calls for another.
    const std::set<Move> &crosses = m_game.crosses();
    const auto isCrossed = [&](Move move) { return crosses.contains(move); };
    const auto isNewlyCrossed = [&](Move move) {
        return isCrossed(move) && !std::ranges::binary_search(m_now.crossed, move);
    };
    const ReasonStep &conclusion = m_hint->next.conclusion();
    const bool isDone = !conclusion.plays && std::ranges::all_of(conclusion.moves, isCrossed);
    if (isDone)
        creditDeduction();
    if (isDone || !std::ranges::all_of(m_now.crossed, isCrossed)
        || std::ranges::any_of(m_hint->next.plan, isNewlyCrossed))
        forget();
}

void Hinter::serve()
{
    // Taken out, as any move drops the requests that wait, and these are to outlast their own moves.
    std::deque<Request> requests = std::exchange(m_requests, {});
    const PlanSearch &search = m_session.searches().position();
    bool hasTurned = false;
    for (; !requests.empty() && !m_game.isSolved() && !search.witness(); requests.pop_front()) {
        const Request request = requests.front();
        if (request == Request::Warn && search.isReady()) {
            const auto &previous = search.previousSolution();
            if (!previous
                || judgeMove(Distance::of(*previous), Distance::of(*search.solution())) != Verdict::Wasted)
                continue;
        }
        if (m_hint) {
            serve(request);
            hasTurned = true;
        } else if (request == Request::Turn || request == Request::BareMove || request == Request::Warn) {
            m_requests = std::move(requests);
            find();
            break;
        }
    }
    emit changed();
    if (page() && hasTurned)
        emit turned();
}

void Hinter::serve(Request request)
{
    switch (request) {
    case Request::Turn:
        turn();
        break;
    case Request::BareMove:
        open(Topic::BareMove);
        break;
    case Request::Groundwork:
        open(Topic::Groundwork);
        break;
    case Request::Proceed:
        if (!isOnLastPage()) {
            turn();
            break;
        }
        [[fallthrough]];
    case Request::Do:
        if (page() && page()->deed)
            perform(Deed(*page()->deed));
        break;
    case Request::Undo:
        if (const std::optional<Deed> deed = undoing())
            perform(*deed);
        break;
    case Request::Warn:
        if (m_hint->lostPar)
            open(Topic::WayBack);
        break;
    }
}

void Hinter::find()
{
    PlanSearch &search = m_session.searches().position();
    if (m_finding.isActive() || !search.isReady())
        return;
    m_now = {m_game.position(),
             *search.solution(),
             m_game.moves(),
             {m_game.crosses().begin(), m_game.crosses().end()}};
    m_finding = m_session.jobs().run(
        JobRunner::Priority::Urgent,
        [now = m_now, par = m_session.par()](JobContext job) {
            return findHint(now, par, Patience::Quick, job.options());
        },
        [this, &search](Hint hint) {
            search.prefer(hint.next.plan);
            m_hint = std::move(hint);
            serve();
        },
        [this] {
            dismiss();
            emit changed();
        });
}

void Hinter::findThoroughly()
{
    m_finding = m_session.jobs().run(
        JobRunner::Priority::Urgent,
        [now = m_now, par = m_session.par()](JobContext job) {
            return findHint(now, par, Patience::Thorough, job.options());
        },
        [this](Hint hint) {
            if (m_topic != Topic::WayOn || m_place > 0)
                return;
            m_session.searches().position().prefer(hint.next.plan);
            m_hint = std::move(hint);
            open(Topic::WayOn);
            emit changed();
            emit turned();
        });
}

void Hinter::open(Topic topic)
{
    const HintPages pages(m_now, *m_hint);
    switch (topic) {
    case Topic::WayOn:
        m_pages = pages.wayOn();
        if (m_hint->isHasty)
            findThoroughly();
        break;
    case Topic::WayBack:
        m_pages = pages.wayBack();
        break;
    case Topic::BareMove:
        m_pages = {pages.bareMove()};
        break;
    case Topic::Groundwork:
        m_pages = pages.groundwork();
        break;
    }
    m_topic = topic;
    m_place = 0;
    m_hasToldAnswer = m_hasToldAnswer || topic != Topic::WayOn || page()->deed;
    m_game.takeHelp();
}

void Hinter::turn()
{
    if (!page() || m_topic == Topic::BareMove) {
        const auto &lost = m_hint->lostPar;
        open(lost && m_now.played[lost->kept] != m_acceptedLoss ? Topic::WayBack : Topic::WayOn);
    } else if (!isOnLastPage()) {
        ++m_place;
        m_hasToldAnswer = true;
    } else if (!page()->next.isEmpty()) {
        m_place = m_topic == Topic::Groundwork ? 0 : 1;
    }
}

void Hinter::perform(const Deed &deed)
{
    // What follows is the hint's work, and neither the player's deduction nor their choice to play on.
    forget();
    if (deed.kind == Deed::Kind::Play)
        m_game.play(deed.moves);
    else
        m_game.setCrossed(deed.moves, deed.kind == Deed::Kind::Cross);
    m_requests.clear();
}

void Hinter::creditDeduction()
{
    if (const std::optional<Technique> technique = techniqueOf(m_hint->next.step);
        technique && !m_hasToldAnswer) {
        QMetaObject::invokeMethod(
            this, [this, technique] { recordMastery(m_session, *technique); }, Qt::QueuedConnection);
    }
}

void Hinter::creditWin()
{
    m_isWinNew = false;
    // A shorter solution is seen at a glance, or found by luck.
    constexpr int leastPar = 4;
    if (m_game.moveCount() < leastPar || !hasReasons(m_game.start()))
        return;
    m_crediting = m_session.jobs().run(
        JobRunner::Priority::Background,
        [start = m_game.start(), par = *m_session.par()](JobContext job) {
            return techniquesFor(start, par,
                                 Budget({.time = std::chrono::seconds(1), .threads = 1}, job.stopToken()));
        },
        [this](const std::set<Technique> &used) {
            for (const Technique technique : used)
                recordMastery(m_session, technique);
        });
}

} // namespace flipwise
