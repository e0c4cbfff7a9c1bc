#pragma once

#include "solver/model/solution.h"
#include "solver/search/budget.h"

#include <functional>
#include <mutex>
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

/// One running solve, as the rules' solvers see it: the budget, and the best plan and bound so far.
/// Safe to share between threads.
class Search
{
public:
    explicit Search(const SolveOptions &options);

    const Budget &budget() const { return m_budget; }

    /// Has the source request a stop once no plan can be shorter than this.
    void stopAtBound(int bound, std::stop_source source);

    /// Keeps the plan if it is the first, or shorter than the best, and raises the bound with it.
    void offer(Plan plan, int bound = 0);
    /// Keeps the bound if it is higher than the best.
    void raiseBound(int bound);
    void setFraction(double fraction);
    /// Reports are spaced out, so one may have been held back. Call this while there is nothing new to hand
    /// in.
    void remind();

    bool hasPlan() const;
    bool isProved() const;
    /// There must be a plan.
    Solution best() const;

private:
    void keepBound(int bound);
    void report();

    Budget m_budget;
    ProgressCallback m_onProgress;
    int m_boundToStopAt = 0;
    std::stop_source m_stopAtBound{std::nostopstate};

    mutable std::mutex m_mutex;
    Progress m_progress;
    bool m_hasPlan = false;
    Budget::Clock::time_point m_nextReport;
};

} // namespace flipwise
