#pragma once

#include "solver/limits.h"

#include <algorithm>
#include <stop_token>
#include <thread>

namespace flipwise {

/// Limits that have started to run, and the caller's wish to stop. Safe to share between threads.
class Budget
{
public:
    using Clock = std::chrono::steady_clock;

    Budget(const Limits &limits, std::stop_token stop) : m_limits(limits), m_stop(std::move(stop)) {}

    /// Reads the clock: ask about once a millisecond, not in the innermost loop.
    bool isSpent() const
    {
        return m_stop.stop_requested() || (m_limits.time && Clock::now() - m_start >= *m_limits.time);
    }

    bool isStopped() const { return m_stop.stop_requested(); }

    /// What a search's own tables may take. The rest is for the program around it.
    std::size_t tableBytes() const { return m_limits.memoryBytes / 4 * 3; }

    int threads() const
    {
        return m_limits.threads > 0 ? m_limits.threads
                                    : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    }

    /// As many as the work repays, and at least one. For small work it does not even count the cores.
    int threadsUpTo(std::size_t useful) const
    {
        return useful > 1 ? static_cast<int>(std::min<std::size_t>(useful, threads())) : 1;
    }

private:
    Limits m_limits;
    std::stop_token m_stop;
    Clock::time_point m_start = Clock::now();
};

} // namespace flipwise
