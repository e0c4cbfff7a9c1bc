#pragma once

#include "app/screens/play/hint_guidance.h"
#include "app/screens/screen.h"

namespace flipwise {

/// The Hint button, and its three steps. Keys that come before a hint is found wait for it, in their order.
class HintPresenter : public QObject
{
    Q_OBJECT

public:
    HintPresenter(Screen &screen, BoardView &board, Session &session);

    QAction *action() const { return m_action; }
    HintStep step() const { return m_step; }
    bool isWaiting() const { return !m_requests.empty(); }
    /// Nothing before the first press.
    std::optional<Guidance> guidance() const;

    /// What the hint on show has ruled out on the way to this move is crossed out with it.
    void play(Move move);
    /// Plays the move under the cursor, after the presses that wait.
    void playCursorMove() { request(Request::Play); }
    /// Forgets the keys that wait for a hint.
    void dropRequests() { m_requests.clear(); }

    void follow(const Change &change);
    /// Words the button.
    void present();

private:
    enum class Request { Hint, Play };

    void request(Request request);
    void serveRequests();
    void find();
    void take(Hint hint);
    void advance();
    void forget();
    /// Up to the move that lost par, and that one.
    std::vector<Move> movesToLoss(const LostPar &lost) const;

    Screen &m_screen;
    BoardView &m_board;
    Session &m_session;
    Game &m_game;
    QAction *m_action;

    std::deque<Request> m_requests;
    Job m_finding;
    std::optional<HintGuidance> m_hint;
    HintStep m_step = HintStep::None;
    /// The movesToLoss() of a lost par that the player was told of, and played on from.
    std::vector<Move> m_acceptedLoss;
};

} // namespace flipwise
