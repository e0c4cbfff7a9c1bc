#pragma once

#include "solver/model/solution.h"
#include "solver/search/limits.h"

#include <functional>
#include <stop_token>

namespace flipwise {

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

} // namespace flipwise
