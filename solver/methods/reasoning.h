#pragma once

#include "solver/methods/walkthrough.h"
#include "solver/model/solution.h"
#include "solver/search/budget.h"

namespace flipwise {

/// Whether reasons alone lead to all of the solution's moves before the budget is spent. It ends at the first
/// move that would have to be given, and so is far quicker than reasonedWalkthrough() where the answer is no.
bool needsNoGiven(const Puzzle &puzzle, const Solution &solution, const Budget &budget);

/// A solution of the puzzle as the walkthrough of Method::Reasoning. Once the budget is spent, the remaining
/// moves are given.
Walkthrough reasonedWalkthrough(const Puzzle &puzzle, const Solution &solution, const Budget &budget);

} // namespace flipwise
