#pragma once

#include "solver/search/budget.h"
#include "solver/search/solve_options.h"

#include <mutex>

namespace flipwise {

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
