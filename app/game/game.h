#pragma once

#include "app/game/game_state.h"

#include <QElapsedTimer>
#include <QUndoStack>

namespace flipwise {

/// The game being played: its start, the moves since, their undo history, and the clock.
class Game : public QObject
{
    Q_OBJECT

public:
    /// Replaces the game, undo history included. Its moves must be legal.
    void load(const GameState &state);
    GameState state() const;

    QUuid id() const { return m_state.id; }
    const Puzzle &start() const { return m_state.start; }
    const Origin &origin() const { return m_state.origin; }
    const Puzzle &position() const { return m_position; }
    const std::vector<Move> &moves() const { return m_moves; }
    int moveCount() const { return static_cast<int>(m_moves.size()); }
    bool isSolved() const { return m_position.isSolved(); }
    /// Not by beginning at the goal.
    bool isWon() const { return isSolved() && !m_moves.empty(); }
    QUndoStack &undoStack() { return m_undoStack; }

    /// As one step of undo. The moves must be legal. A solved board takes none.
    void play(std::vector<Move> moves);
    /// It can be undone.
    void restart();

    bool isAssisted() const { return m_state.assisted; }
    /// For good: undo does not take it back. A win stands, and the mark comes if the player goes back from
    /// it.
    void markAssisted();
    /// True the first time only.
    bool countWin() { return !std::exchange(m_state.counted, true); }
    void rememberPlan(const Plan &plan);

    std::chrono::milliseconds time() const;
    bool isClockRunning() const { return m_clock.isValid(); }
    /// The clock runs from the first move to the win, but only while the player is at the board.
    void setAttended(bool attended);

signals:
    void loaded();
    /// These moves, in any order, turned the last position into this one.
    void moved(const std::vector<flipwise::Move> &moves);
    /// Something that is stored has changed, moves included.
    void changed();

private:
    class Command;

    /// Every change of the position goes through here. `m_moves` is up to date by then.
    void flip(const std::vector<Move> &moves);
    void updateClock();

    /// Without the history, which the undo stack holds.
    GameState m_state{.start = {.board = Board({1, 1})}, .id = {}};
    Puzzle m_position = m_state.start;
    std::vector<Move> m_moves;
    bool m_attended = false;
    bool m_assistedSinceWin = false;
    QElapsedTimer m_clock;
    QUndoStack m_undoStack;
};

} // namespace flipwise
