#pragma once

#include "solver/methods/failure.h"
#include "solver/methods/walkthrough.h"
#include "solver/solve.h"

namespace flipwise {

using MethodResult = tl::expected<Walkthrough, MethodFailure>;

/// Solves the puzzle by this method, having checked that it can be solved. Method::Optimal is solve(): it
/// reports progress, and answers with its best plan when cut short. Method::Reasoning explains that plan, or
/// the known one, and gives the moves that it has no time for. The others give up.
MethodResult runMethod(const Puzzle &puzzle, Method method, const SolveOptions &options = {});

/// Walkthrough::boardsByDepth, also of a search that gave up.
std::vector<int> boardsByDepthOf(const MethodResult &result);

} // namespace flipwise
