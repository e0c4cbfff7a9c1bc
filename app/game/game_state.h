#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <QDateTime>
#include <QUuid>

namespace flipwise {

/// Where a game's puzzle came from.
struct Origin
{
    enum class Kind { Random, Level, Daily, Opened, Drawn };

    Kind kind = Kind::Random;
    /// A level's id, or the title of an opened board.
    QString name;
    /// Of a daily puzzle.
    QDate day;

    friend bool operator==(const Origin &, const Origin &) = default;
};

/// One step of undo: some moves, or with none a restart.
struct HistoryEntry
{
    std::vector<Move> moves;

    bool isRestart() const { return moves.empty(); }

    friend bool operator==(const HistoryEntry &, const HistoryEntry &) = default;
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

    bool assisted = false;
    /// Whether its win is in the totals, which count a game once however often it is undone.
    bool counted = false;
    std::chrono::milliseconds time{0};
    QDateTime playedAt;
    /// Names its automatic save.
    QUuid id = QUuid::createUuid();

    /// Those that lead from the start to the position.
    std::vector<Move> moves() const;
    Puzzle position() const { return start.after(moves()); }
    bool isTouched() const { return !history.empty() || assisted; }
};

} // namespace flipwise
