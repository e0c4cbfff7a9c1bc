#pragma once

#include "solver/model/puzzle.h"

#include <chrono>

namespace flipwise {

/// A dark board without holes. The goal is the rule's usual one, unless another is given.
Puzzle blankPuzzle(const Rules &rules, Size size, std::optional<Goal> goal = std::nullopt);

/// All that decides a generated puzzle.
struct Recipe
{
    /// Its rules, goal, picture, size and holes are kept, and its states are replaced. It must have no flaw.
    Puzzle blank;
    int par = 1;
    std::uint64_t seed = 0;

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

enum class Difficulty { Easy, Medium, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                            Difficulty::Expert};

/// For Plus or Trio, with the rule's usual goal. Its par is common on its size, so generate() finds it at
/// once.
Recipe recipeFor(Rule rule, Difficulty difficulty, std::uint64_t seed);

/// The day's puzzle of Plus or Trio: gentle on Monday, and hardest on Sunday. The date must exist.
Recipe dailyRecipe(Rule rule, std::chrono::year_month_day date);

} // namespace flipwise
