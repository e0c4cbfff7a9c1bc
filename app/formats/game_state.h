#pragma once

#include "app/formats/origin.h"
#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <QDateTime>
#include <QUuid>

namespace flipwise {

/// One step of undo.
struct HistoryEntry
{
    enum class Kind {
        Play,
        /// Takes back all moves and crosses. It has no moves of its own.
        Restart,
        /// Each of its moves gains a cross, or loses the one that it had.
        Cross,
    };

    std::vector<Move> moves;
    Kind kind = Kind::Play;

    friend bool operator==(const HistoryEntry &, const HistoryEntry &) = default;
};

/// What the entries of a history add up to, since its last restart.
struct Course
{
    /// Every move that was played, in order.
    std::vector<Move> played;
    std::set<Move> crosses;

    void add(const HistoryEntry &entry);
    /// The moves that stand, in order. A move that has been played once for each state is gone.
    std::vector<Move> standing(int states) const;
};

/// Everything about a game that is stored.
struct GameState
{
    Puzzle start;
    Origin origin;
    /// The shortest known for the start, for the solver to go on from.
    std::optional<Plan> plan;

    std::vector<HistoryEntry> history;
    /// The entries after this many have been undone.
    int applied = 0;

    bool hadHelp = false;
    /// Whether its win is in the totals, which count a game once however often it is undone.
    bool counted = false;
    std::chrono::milliseconds time{0};
    QDateTime playedAt;
    /// Names its automatic save.
    QUuid id = QUuid::createUuid();

    Course course() const;
    /// Those that stand.
    std::vector<Move> moves() const { return course().standing(start.states()); }
    Puzzle position() const { return start.after(moves()); }
    /// Whether the player has done anything in it.
    bool isTouched() const { return !history.empty() || hadHelp; }
    /// Whether it holds the player's own work: moves, or a drawing.
    bool holdsWork() const { return isTouched() || origin.kind == Origin::Kind::Drawn; }
    /// Whether nothing is left to do. A drawing that is at its goal may still be worked on.
    bool isFinished() const;
};

} // namespace flipwise
