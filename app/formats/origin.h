#pragma once

#include "solver/model/rules.h"

#include <QDate>

#include <chrono>

namespace flipwise {

/// The puzzles that a day may have. Release 2.0 offers the last three on any day, so stored games and wins
/// name them for later days too.
enum class Daily { WarmUp, Main, Hard, Plus, Trio, Logic };
inline constexpr std::array fairDailies{Daily::WarmUp, Daily::Main, Daily::Hard};
inline constexpr std::array earlyDailies{Daily::Plus, Daily::Trio, Daily::Logic};
inline constexpr std::array allDailies{Daily::WarmUp, Daily::Main, Daily::Hard,
                                       Daily::Plus,   Daily::Trio, Daily::Logic};
inline const QDate firstFairDay(2027, 1, 3);

constexpr std::string_view keyword(Daily daily)
{
    return std::array{"warm-up", "main", "hard", "plus", "trio", "logic"}.at(static_cast<std::size_t>(daily));
}

/// The day's three puzzles, each in its slot.
inline std::array<Daily, 3> dailiesOf(QDate day)
{
    return day < firstFairDay ? earlyDailies : fairDailies;
}

constexpr int slotOf(Daily daily)
{
    return static_cast<int>(daily) % 3;
}

inline std::chrono::year_month_day civilDate(QDate day)
{
    return std::chrono::year(day.year()) / day.month() / day.day();
}

/// Where a game's puzzle came from.
struct Origin
{
    enum class Kind { Random, Level, Daily, Opened, Drawn };

    static Origin ofDaily(Daily daily, QDate day, QDate today)
    {
        return {.kind = Kind::Daily, .day = day, .daily = daily, .isLate = day < today};
    }

    Kind kind = Kind::Random;
    /// The id of a level, or the title of an opened board.
    QString name;
    // Of a daily puzzle.
    QDate day;
    Daily daily = Daily::Plus;
    /// It was begun after its day, and so adds to no streak.
    bool isLate = false;
    /// From 1 for a puzzle that was made to be reasoned out, and 0 for any other.
    int grade = 0;

    /// Whether the game itself offers this puzzle, so that the player can always come back to it.
    bool isBuiltIn() const { return kind == Kind::Level || kind == Kind::Daily; }
    /// Whether both name the same built-in puzzle.
    bool isSamePuzzle(const Origin &other) const
    {
        return isBuiltIn() && kind == other.kind && name == other.name && day == other.day
               && daily == other.daily;
    }

    friend bool operator==(const Origin &, const Origin &) = default;
};

constexpr std::string_view keyword(Origin::Kind kind)
{
    return std::array{"random", "level", "daily", "opened", "drawn"}.at(static_cast<std::size_t>(kind));
}

inline constexpr std::array allOriginKinds{Origin::Kind::Random, Origin::Kind::Level, Origin::Kind::Daily,
                                           Origin::Kind::Opened, Origin::Kind::Drawn};

} // namespace flipwise
