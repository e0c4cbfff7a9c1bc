#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/search.h"

#include <tl/expected.hpp>

namespace flipwise {

using Answer = tl::expected<Solution, Witness>;

/// The shortest plan that the limits allow, with a true bound, or the reason why there is none.
/// A search that finishes gives the same plan on every run, and on any number of threads.
Answer solve(const Puzzle &puzzle, const SolveOptions &options = {});

/// Some plan, or a witness, with no search for a short one.
Answer decide(const Puzzle &puzzle, const Budget &budget);

/// Whether a stop or the time limit came before there was either a plan or a witness. The answer then holds a
/// witness without weights. It never happens on a plain board, or on one of up to 400 cells.
inline bool isUndecided(const Answer &answer)
{
    return !answer && answer.error().weights.empty();
}

} // namespace flipwise
