#pragma once

#include "solver/generate/generate.h"

namespace flipwise {

inline constexpr int maxLogicGrade = 3;
/// The longest side of a logic puzzle.
inline constexpr int maxLogicSide = 15;

/// Impossible with over two states or the goal "same", and OutOfReach with a side above maxLogicSide.
std::optional<GenerateError> obstacleToLogic(const Puzzle &blank);

/// A fair puzzle: it has one shortest plan, which reasonOut() finds without a given step. NotFound says that
/// the board has too little room for the grade. Locks are added as clues, and switches are wired anew.
tl::expected<Generated, GenerateError> generateLogic(const Recipe &recipe, const std::stop_token &stop = {});

} // namespace flipwise
