#pragma once

#include "app/screens/search_card.h"

namespace flipwise {

/// The help on the playing screen: one hint, all remaining moves, the coach, and why a board is unsolvable.
class HintPresenter : public QObject
{
    Q_OBJECT

public:
    HintPresenter(Screen &screen, BoardView &board, Session &session);

    QAction *hintAction() const { return m_hint; }
    bool isCoaching() const { return m_coach->isChecked(); }
    InfoCard *card() const { return m_card.widget(); }

    /// Plays the move under the cursor, after any hint that is on its way.
    void playCursorMove() { request(Request::Play); }
    /// Forgets the keys that wait for a hint.
    void dropRequests() { m_requests.clear(); }
    /// The screen hands on each change, and then calls present().
    void follow(const Change &change);
    /// Sets the board's marks, and the card.
    void present();

private:
    enum class Request { Hint, Play };

    void request(Request request);
    void serveRequests();
    void showHint();
    void onPlanToggled();
    void adoptSolution();

    bool wantsPlan() const { return m_allMoves->isChecked() || m_coach->isChecked(); }
    bool isWaiting() const;
    Marks marks() const;
    Info planInfo() const;
    QString coachVerdict() const;

    Screen &m_screen;
    BoardView &m_board;
    Session &m_session;
    const Game &m_game;
    HintService &m_hints;
    QAction *m_hint;
    QAction *m_allMoves;
    QAction *m_coach;
    SearchCard m_card;

    std::deque<Request> m_requests;
    /// What is on show. A better plan replaces it only when that moves no mark under the player's eyes.
    std::optional<Solution> m_shown;
    std::optional<Move> m_hinted;
    bool m_judgesLastMove = false;
    /// Most searches end before this does, and then the card never blinks.
    QTimer m_grace;
    QString m_announced;
};

} // namespace flipwise
