#pragma once

#include "app/jobs/job_runner.h"
#include "solver/methods/method.h"

namespace flipwise {

/// For runMethod() in a job of the window.
inline SolveOptions methodOptions(Method method, std::optional<Solution> known, JobContext job)
{
    SolveOptions options = job.options();
    options.known = std::move(known);
    // On a large board, reasoning uses all the time that it gets.
    if (method == Method::Reasoning)
        options.limits.time = std::chrono::seconds(3);
    return options;
}

} // namespace flipwise
