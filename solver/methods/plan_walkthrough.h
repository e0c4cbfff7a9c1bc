#pragma once

#include "solver/methods/walkthrough.h"
#include "solver/model/solution.h"

namespace flipwise {

/// A solution of the puzzle as the walkthrough of Method::Optimal. Moves that overlap are kept together, so
/// that one patch of the board is finished before the next. It searches nothing.
Walkthrough walkthroughOf(const Puzzle &puzzle, const Solution &solution);

/// The puzzle with the one target that these moves reach as its goal. They must solve it.
Puzzle aimedAlong(const Puzzle &puzzle, std::span<const Move> moves);

} // namespace flipwise
