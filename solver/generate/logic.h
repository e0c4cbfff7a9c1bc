#pragma once

#include "solver/generate/generate.h"

namespace flipwise {

inline constexpr int maxLogicGrade = 3;
/// The longest side of a logic puzzle.
inline constexpr int maxLogicSide = 15;

/// All that decides a logic puzzle.
struct LogicRecipe
{
    /// Its rules, goal, size and holes are kept, and its states are replaced. Locks are added as clues,
    /// and switches are wired anew.
    Puzzle blank;
    /// That of its hardest step, from 1 to maxLogicGrade.
    int grade = 1;
    std::uint64_t seed = 0;
    /// As in a Recipe.
    int overlaps = 0;

    friend bool operator==(const LogicRecipe &, const LogicRecipe &) = default;
};

/// On a full board, with the rule's usual goal.
LogicRecipe logicRecipe(Rule rule, Size size, int grade, std::uint64_t seed);

/// Impossible with over two states or the goal "same", and OutOfReach with a side above maxLogicSide.
std::optional<GenerateError> obstacleToLogic(const Puzzle &blank);

/// A fair puzzle: it has one shortest plan, which reasonOut() finds without a given step. NotFound says that
/// the board has too little room for the grade.
tl::expected<Generated, GenerateError> generateLogic(const LogicRecipe &recipe,
                                                     const std::stop_token &stop = {});

} // namespace flipwise
