#pragma once

#include "app/formats/game_state.h"

#include <QMap>

namespace flipwise {

inline constexpr int maxStars = 3;

/// Three at par, two for a little more, and one for any other win.
int starsFor(int moves, int par);

/// What one win earns.
struct Score
{
    int stars = 0;
    /// For par without help.
    bool hasCrown = false;

    friend bool operator==(const Score &, const Score &) = default;
};

/// `par` is as much of it as is proved.
Score scoreFor(int moves, int par, bool hadHelp);

/// Names a puzzle in the records: a level, a day's puzzle, or any other by its board.
QString recordKey(const Origin &origin, const Puzzle &start);
QString levelKey(const QString &levelId);
QString dailyKey(Daily daily, QDate day);
/// By all that makes the puzzle, wherever it came from.
QString boardKey(const Puzzle &puzzle);

/// The player's best on one puzzle. Each part may come from another win.
struct Best
{
    /// One win, whole enough to be shown again.
    struct Result
    {
        Plan plan;
        std::chrono::milliseconds time{0};
        bool hadHelp = false;

        friend bool operator==(const Result &, const Result &) = default;
    };

    int stars = 0;
    bool hasCrown = false;
    /// The fewest of any win. Before version 3, the records kept none for a win in which a move was shown.
    std::optional<int> moves;
    // The least of the wins without help.
    std::optional<int> movesAlone;
    std::optional<std::chrono::milliseconds> time;
    /// A daily puzzle that was never won in time.
    bool isLate = false;
    /// A daily puzzle's win in the fewest moves, and without help if there was such a one.
    std::optional<Result> result;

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

struct Rescue;

/// All that the player has achieved. Records only grow, by adding a gain, which is records itself. Gains add
/// up in any order, so windows can share one file.
struct Records
{
    /// No entry is ever dropped, not even that of a level that is gone.
    QMap<QString, Best> bests;
    QMap<Rule, Totals> totals;
    /// The least time in which a puzzle of each grade was won for the first time, without help.
    QMap<int, std::chrono::milliseconds> timesByGrade;
    /// The ids of the lessons that were finished.
    std::set<QString> lessons;
    /// The keywords of the techniques that were mastered.
    std::set<QString> techniques;
    /// The ids of the rescues whose wins the totals hold.
    std::set<QString> rescues;

    /// Totals are summed, and of all else the better is kept.
    Records &operator+=(const Records &gain);

    /// `par` is as much of it as is proved.
    Records gainFromWin(const GameState &game, int par) const;
    /// More of a puzzle's par has been proved, which may be worth a star or the crown to an earlier win.
    Records gainFromPar(const QString &key, int par) const;
    /// No win counts twice, however often a rescue is taken in.
    Records gainFromRescue(const Rescue &rescue) const;

    /// By id, those that are gone included.
    QMap<QString, Best> levels() const;
    int crownCount() const;

    /// Nothing for a puzzle that is not won.
    std::optional<Best> resultOf(Daily daily, QDate day) const;
    /// The days in a row with a puzzle won in time: up to today, or up to yesterday while today has none.
    int streak(QDate today) const;
    int longestStreak() const;

    friend bool operator==(const Records &, const Records &) = default;
};

/// Records that a window could not save in their place. Any copy of the records can serve as one.
struct Rescue
{
    /// All that the window knew, which may be less than was stored.
    Records records;
    /// The part of its totals that was never stored.
    QMap<Rule, Totals> unsaved;
};

} // namespace flipwise
