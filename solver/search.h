#pragma once

#include "solver/budget.h"
#include "solver/solve.h"

#include <mutex>

namespace flipwise {

/// One running solve, as the rules' solvers see it: the budget, and the best plan and bound so far.
/// Safe to share between threads.
class Search
{
public:
    explicit Search(const SolveOptions &options);

    const Budget &budget() const { return m_budget; }

    /// Keeps the plan if it is the first, or shorter than the best.
    void offer(Plan plan);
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
    void report();

    Budget m_budget;
    ProgressCallback m_onProgress;

    mutable std::mutex m_mutex;
    Progress m_progress;
    bool m_hasPlan = false;
    Budget::Clock::time_point m_nextReport;
};

} // namespace flipwise
