#pragma once

#include "solver/model/rules.h"

#include <QDate>

#include <chrono>

namespace flipwise {

/// The puzzles that each day has.
enum class Daily { Plus, Trio, Logic };
inline constexpr std::array allDailies{Daily::Plus, Daily::Trio, Daily::Logic};

constexpr std::string_view keyword(Daily daily)
{
    return std::array{"plus", "trio", "logic"}.at(static_cast<std::size_t>(daily));
}

constexpr Daily dailyOf(Rule rule)
{
    return rule == Rule::Trio ? Daily::Trio : Daily::Plus;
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
    /// From 1 for a logic puzzle, and 0 for any other.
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
