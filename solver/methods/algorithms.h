#pragma once

#include "solver/methods/run_method.h"
#include "solver/search/budget.h"

/// The methods behind runMethod(). Each needs a solvable puzzle that it applies to. Only the
/// searches take Goal::Same.
namespace flipwise::methods {

MethodResult chase(const Puzzle &puzzle, const Budget &budget);
MethodResult sweep(const Puzzle &puzzle, const Budget &budget);
MethodResult rounds(const Puzzle &puzzle, const Budget &budget);
MethodResult aStar(const Puzzle &puzzle, const Budget &budget);
MethodResult bfs(const Puzzle &puzzle, const Budget &budget);

} // namespace flipwise::methods
