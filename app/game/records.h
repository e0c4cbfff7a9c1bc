#pragma once

#include "app/game/game_state.h"

#include <QMap>

namespace flipwise {

/// Three at par, two for a little more, and one for any other win, but no more than the help allows.
int starsFor(int moves, int par, Help help);

/// Names a puzzle in the records: a level, a day's puzzle, or any other by its board.
QString recordKey(const Origin &origin, const Puzzle &start);
QString levelKey(const QString &levelId);
QString dailyKey(Daily daily, QDate day);
/// By all that makes the puzzle, wherever it came from.
QString boardKey(const Puzzle &puzzle);

struct Win
{
    QString key;
    Rule rule = Rule::Plus;
    int moves = 0;
    std::chrono::milliseconds time{0};
    /// Or as much of it as is proved.
    int par = 0;
    Help help = Help::None;
    /// Whether the totals have yet to count this game.
    bool isNew = true;
    /// See Origin::isLate.
    bool isLate = false;
};

/// The player's best on one puzzle.
struct Best
{
    int stars = 0;
    // Of the wins without help.
    std::optional<int> moves;
    std::optional<std::chrono::milliseconds> time;
    /// The fewest moves of a win with Help::Reason.
    std::optional<int> reasonedMoves;
    /// A daily puzzle that was never won in time.
    bool isLate = false;

    /// The least with which the puzzle was won.
    Help help() const;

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
    /// No entry is ever dropped, not even that of a level that is gone.
    QMap<QString, Best> bests;
    QMap<Rule, Totals> totals;
    /// The ids of the lessons that were finished.
    std::set<QString> lessons;
    /// The help that was taken on `helpDay`, by boardKey().
    QMap<QString, Help> helpTaken;
    QDate helpDay;

    void add(const Win &win);
    /// More of a puzzle's par has been proved, which may be worth a star to an earlier win.
    void raisePar(const QString &key, int par);

    /// It counts against every game of this puzzle until the next day.
    void addHelp(const Puzzle &puzzle, Help help, QDate today);
    Help helpOn(const Puzzle &puzzle, QDate today) const;

    /// Nothing for a day whose puzzle is not won.
    std::optional<Best> resultOf(Daily daily, QDate day) const;
    /// The daily puzzles won in time and in a row up to today, or up to yesterday while today's is open.
    int streak(Daily daily, QDate today) const;
    int longestStreak(Daily daily) const;

    friend bool operator==(const Records &, const Records &) = default;
};

} // namespace flipwise
