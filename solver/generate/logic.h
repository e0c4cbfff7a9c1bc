#pragma once

#include "solver/generate/generate.h"

#include <chrono>

namespace flipwise {

inline constexpr int maxLogicGrade = 3;
/// The longest side of a logic puzzle.
inline constexpr int maxLogicSide = 15;

/// All that decides a logic puzzle.
struct LogicRecipe
{
    /// Its rules, goal, size and holes are kept, and its states are replaced. Locks are added as clues.
    Puzzle blank;
    /// That of its hardest step, from 1 to maxLogicGrade.
    int grade = 1;
    std::uint64_t seed = 0;

    friend bool operator==(const LogicRecipe &, const LogicRecipe &) = default;
};

/// On a full board, with the rule's usual goal.
LogicRecipe logicRecipe(Rule rule, Size size, int grade, std::uint64_t seed);

/// The day's logic puzzle: the rules take turns, and the grade rises from Monday to Sunday.
LogicRecipe dailyLogicRecipe(std::chrono::year_month_day date);

/// A puzzle that has one shortest plan, which reasonOut() finds without a given step. A recipe gives the same
/// puzzle, or the same error, everywhere.
///
/// Impossible: there is no such grade, or the puzzle has over two states or the goal "same". OutOfReach: a
/// side is above maxLogicSide. NotFound: the board has too little room for the grade.
tl::expected<Generated, GenerateError> generateLogic(const LogicRecipe &recipe,
                                                     const std::stop_token &stop = {});

} // namespace flipwise
