#pragma once

#include "solver/limits.h"
#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <tl/expected.hpp>

#include <functional>
#include <stop_token>

namespace flipwise {

using Answer = tl::expected<Solution, Witness>;

struct Progress
{
    Solution best;
    /// How much of the proof is done, from 0 to 1, where the search can tell.
    std::optional<double> fraction;
};

/// Called for the first plan, and then a few times a second at most. Calls may come from any of the search's
/// threads, but never overlap.
using ProgressCallback = std::function<void(const Progress &)>;

struct SolveOptions
{
    /// A plan and bound for this very puzzle to start from. The answer is never worse.
    std::optional<Solution> known;
    Limits limits;
    std::stop_token stop;
    ProgressCallback onProgress;
};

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
