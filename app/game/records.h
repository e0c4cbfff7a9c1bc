#pragma once

#include "app/game/game_state.h"

#include <QMap>

namespace flipwise {

inline constexpr int maxStars = 3;

/// Three at par, two for a little more, and one for any other win or an assisted one.
int starsFor(int moves, int par, bool assisted);

/// Names a puzzle in the records: a level, a day's puzzle, or any other by its board.
QString recordKey(const Origin &origin, const Puzzle &start);
QString levelKey(const QString &levelId);
QString dailyKey(Rule rule, QDate day);

struct Win
{
    QString key;
    Rule rule = Rule::Plus;
    int moves = 0;
    std::chrono::milliseconds time{0};
    int stars = 0;
    bool assisted = false;
    /// Whether the totals have yet to count this game.
    bool isNew = true;
};

/// The player's best on one puzzle. Assisted wins set no moves or time.
struct Best
{
    int stars = 0;
    std::optional<int> moves;
    std::optional<std::chrono::milliseconds> time;

    friend bool operator==(const Best &, const Best &) = default;
};

struct Totals
{
    qint64 wins = 0;
    qint64 assisted = 0;
    qint64 moves = 0;
    std::chrono::milliseconds time{0};

    friend bool operator==(const Totals &, const Totals &) = default;
};

struct Records
{
    QMap<QString, Best> bests;
    QMap<Rule, Totals> totals;

    void add(const Win &win);
    /// The daily puzzles solved in a row up to today, or up to yesterday while today's is open.
    int streak(Rule rule, QDate today) const;

    friend bool operator==(const Records &, const Records &) = default;
};

} // namespace flipwise
