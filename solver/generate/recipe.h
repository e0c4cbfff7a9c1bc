#pragma once

#include "solver/model/puzzle.h"

#include <chrono>

namespace flipwise {

/// All that decides a generated puzzle. The size must fit the rule.
struct Recipe
{
    Rule rule = Rule::Plus;
    Goal goal = Goal::On;
    Size size;
    int par = 1;
    std::uint64_t seed = 0;

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

enum class Difficulty { Easy, Medium, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                            Difficulty::Expert};

/// With the rule's usual goal. Its par is common on its size, so generate() finds it at once.
Recipe recipeFor(Rule rule, Difficulty difficulty, std::uint64_t seed);

/// The day's puzzle: gentle on Monday, and hardest on Sunday. The date must exist.
Recipe dailyRecipe(Rule rule, std::chrono::year_month_day date);

} // namespace flipwise
