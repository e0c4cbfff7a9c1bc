#pragma once

#include "app/formats/game_state.h"
#include "app/game/change.h"
#include "app/game/undoable.h"

#include <QElapsedTimer>

namespace flipwise {

/// The game being played: its start, the moves and crosses since, their undo history, help, and the clock.
class Game : public QObject, public Undoable
{
    Q_OBJECT

public:
    /// Without a plan: the search for par owns that.
    GameState state() const;

    /// Null until a game is loaded.
    QUuid id() const { return m_state.id; }
    const Puzzle &start() const { return m_state.start; }
    const Origin &origin() const { return m_state.origin; }
    const Puzzle &position() const { return m_position; }
    /// Those that stand, in the order in which they were played.
    const std::vector<Move> &moves() const { return m_moves; }
    int moveCount() const { return static_cast<int>(moves().size()); }
    const std::set<Move> &crosses() const { return m_course.crosses; }
    bool isSolved() const { return m_position.isSolved(); }
    /// Not by beginning at the goal.
    bool isWon() const { return isSolved() && !moves().empty(); }

    // Each of these is one step of undo. A solved board takes no move or cross, and illegal moves are
    // ignored.
    void play(std::vector<Move> moves);
    /// A cross is the player's note that a move is not needed. It blocks nothing.
    void setCrossed(std::vector<Move> moves, bool crossed);
    bool canRestart() const { return !moves().empty() || !crosses().empty(); }
    void restart();

    bool hadHelp() const { return m_state.hadHelp; }
    /// For good: undo does not take it back. A win stands, and the help counts if the player goes back from
    /// it.
    void takeHelp();
    /// The player is shown how to solve this puzzle, which helps if it is the game's start or position.
    void takeHelpOn(const Puzzle &puzzle);

    std::chrono::milliseconds time() const;
    bool isClockRunning() const { return m_clock.isValid(); }
    /// The clock runs from the first move to the win, but only while the player is at the board.
    void setAttended(bool attended);

signals:
    /// Once for each call that changes something. Only the session listens.
    void changed(const flipwise::Change &change);

protected:
    /// Replaces the game, undo history included. Its moves must be legal.
    void load(const GameState &state);
    void countWin() { m_state.counted = true; }

private:
    class Command;

    void settled() override;
    void announce(const Change &change);
    void updateClock();

    /// Without the history, which the undo stack holds.
    GameState m_state{.start = {.board = Board({1, 1})}, .id = {}};
    Course m_course;
    std::vector<Move> m_moves;
    Puzzle m_position = m_state.start;
    /// What the commands have done, and settled() has yet to announce.
    Change m_change;
    /// It becomes the game's help whenever the board is not solved.
    bool m_wasShownHelp = false;
    bool m_attended = false;
    QElapsedTimer m_clock;
};

/// A game as its owner sees it. All others get the Game, and so can put no other in its place.
class OwnedGame : public Game
{
public:
    using Game::countWin;
    using Game::load;
};

} // namespace flipwise
