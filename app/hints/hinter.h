#pragma once

#include "app/hints/pages.h"
#include "app/session/session.h"

#include <deque>

namespace flipwise {

/// Which page of a hint is on show, if any. Requests that come before the hint is found wait for it, in their
/// order.
class Hinter : public QObject
{
    Q_OBJECT

public:
    enum class Request {
        /// The first page, or the next.
        Turn,
        BareMove,
        Groundwork,
        /// The page's deed, if it has one.
        Do,
        /// The next page, or after the last one the deed.
        Proceed,
        /// Takes back the moves that cost par.
        Undo,
        /// Not by the player: says so if par is lost.
        Warn
    };

    explicit Hinter(Session &session);

    /// Null while none is on show.
    const HintPage *page() const { return m_pages.empty() ? nullptr : &m_pages[m_place]; }
    bool isOnLastPage() const { return m_place + 1 == std::ssize(m_pages); }
    /// Whether a request of the player's waits for the hint.
    bool isWaiting() const { return !m_requests.empty() && m_requests.front() != Request::Warn; }
    /// The wait is long enough to be worth a word.
    bool isSlow() const { return isWaiting() && !m_grace.isActive(); }
    /// What Request::Undo would do.
    std::optional<Deed> undoing() const;

    void ask(Request request);
    /// Puts the hint away, and forgets the requests that wait.
    void dismiss();
    /// It changes nothing in the session until the event loop comes round.
    void follow(const Change &change);

signals:
    /// Not for follow() and dismiss(), whose callers know.
    void changed();
    /// After changed(): a request has brought up a page, or the same one again.
    void turned();

private:
    enum class Topic { WayOn, WayBack, BareMove, Groundwork };

    void followMove(const Change &change);
    void followCrosses();
    void serve();
    void serve(Request request);
    void find();
    /// While the player reads that there is no reason yet.
    void findThoroughly();
    void open(Topic topic);
    void turn();
    void perform(const Deed &deed);
    void forget();
    /// For a deduction that the player has drawn without being told why.
    void creditDeduction();
    void creditWin();

    Session &m_session;
    Game &m_game;

    std::deque<Request> m_requests;
    /// Most hints are found before it ends, and then the card never blinks.
    QTimer m_grace;
    Job m_finding;
    Job m_crediting;

    /// What the hint was found for.
    Situation m_now;
    std::optional<Hint> m_hint;
    Topic m_topic = Topic::WayOn;
    std::vector<HintPage> m_pages;
    int m_place = 0;
    bool m_hasToldAnswer = false;
    /// The game has been won, and its techniques are not credited yet.
    bool m_isWinNew = false;
    /// A move that cost par, which the player was told of and has played on from.
    std::optional<Move> m_acceptedLoss;
};

} // namespace flipwise
