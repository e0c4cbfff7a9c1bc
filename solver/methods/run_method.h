#pragma once

#include "solver/methods/failure.h"
#include "solver/methods/walkthrough.h"
#include "solver/solve.h"

namespace flipwise {

using MethodResult = tl::expected<Walkthrough, MethodFailure>;

/// Solves the puzzle by this method, having checked that it can be solved. Method::Optimal is solve(): it
/// alone reports progress, and answers with its best plan when cut short. The others give up.
MethodResult runMethod(const Puzzle &puzzle, Method method, const SolveOptions &options = {});

} // namespace flipwise
