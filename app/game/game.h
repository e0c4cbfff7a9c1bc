#pragma once

#include "app/game/change.h"
#include "app/game/game_state.h"
#include "app/game/undoable.h"

#include <QElapsedTimer>

namespace flipwise {

/// The game being played: its start, the moves and crosses since, their undo history, help, and the clock.
class Game : public QObject, public Undoable
{
    Q_OBJECT

public:
    /// Replaces the game, undo history included. Its moves must be legal. `earlierHelp` is what the player
    /// has had on this puzzle outside this game.
    void load(const GameState &state, Help earlierHelp = Help::None);
    /// Without a plan: the search for par owns that.
    GameState state() const;

    /// Null until a game is loaded.
    QUuid id() const { return m_state.id; }
    const Puzzle &start() const { return m_state.start; }
    const Origin &origin() const { return m_state.origin; }
    const Puzzle &position() const { return m_position; }
    const std::vector<Move> &moves() const { return m_trail.moves; }
    int moveCount() const { return static_cast<int>(moves().size()); }
    const std::set<Move> &crosses() const { return m_trail.crosses; }
    bool isSolved() const { return m_position.isSolved(); }
    /// Not by beginning at the goal.
    bool isWon() const { return isSolved() && !moves().empty(); }

    // Each of these is one step of undo. A solved board takes no move or cross, and illegal moves are
    // ignored.
    void play(std::vector<Move> moves);
    /// A cross is the player's note that a move is not needed. It blocks nothing.
    void setCrossed(std::vector<Move> moves, bool crossed);
    bool canRestart() const { return !m_trail.isEmpty(); }
    void restart();

    Help help() const { return m_state.help; }
    /// For good: undo does not take it back. A win stands, and the help counts if the player goes back from
    /// it.
    void takeHelp(Help help);
    /// True the first time only.
    bool countWin() { return !std::exchange(m_state.counted, true); }

    std::chrono::milliseconds time() const;
    bool isClockRunning() const { return m_clock.isValid(); }
    /// The clock runs from the first move to the win, but only while the player is at the board.
    void setAttended(bool attended);

signals:
    /// Once for each call that changes something. Only the session listens.
    void changed(const flipwise::Change &change);

private:
    class Command;

    void settled() override;
    void updateClock();

    /// Without the history, which the undo stack holds.
    GameState m_state{.start = {.board = Board({1, 1})}, .id = {}};
    Trail m_trail;
    Puzzle m_position = m_state.start;
    /// What the commands have done, and settled() has yet to announce.
    Change m_change;
    /// It becomes the game's help whenever the board is not solved.
    Help m_helpHad = Help::None;
    bool m_attended = false;
    QElapsedTimer m_clock;
};

} // namespace flipwise
