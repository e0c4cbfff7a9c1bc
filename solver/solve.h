#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/solve_options.h"

#include <tl/expected.hpp>

namespace flipwise {

using Answer = tl::expected<Solution, Witness>;

/// The shortest plan that the limits allow, with a true bound, or the reason why there is none.
/// A search that finishes gives the same plan on every run, and on any number of threads.
Answer solve(const Puzzle &puzzle, const SolveOptions &options = {});

/// Whether a stop came before there was either a plan or a witness. The answer then holds a witness without
/// weights. No time limit causes this, nor does it happen on a plain board or a small one.
inline bool isUndecided(const Answer &answer)
{
    return !answer && answer.error().weights.empty();
}

} // namespace flipwise
