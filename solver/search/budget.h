#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <stop_token>
#include <thread>

namespace flipwise {

/// What one solve may spend.
struct Limits
{
    /// Nothing means no time limit. However short it is, the first plan may take a quarter of a second.
    std::optional<std::chrono::milliseconds> time = std::chrono::seconds(10);
    /// For the whole process, so searches leave some room for the program around them.
    std::size_t memoryBytes = std::size_t{512} << 20U;
    /// 0 means one for each core.
    int threads = 0;
};

/// Limits that have started to run, and the caller's wish to stop. Safe to share between threads.
class Budget
{
public:
    using Clock = std::chrono::steady_clock;

    Budget(const Limits &limits, std::stop_token stop) : m_limits(limits), m_stop(std::move(stop)) {}

    /// For work that is over in a moment: one thread, and never spent.
    static Budget unlimited() { return {{.time = std::nullopt, .threads = 1}, {}}; }
    static Budget untilStopped(std::stop_token stop) { return {{.time = std::nullopt}, std::move(stop)}; }

    /// Reads the clock: ask about once a millisecond, not in the innermost loop.
    bool isSpent() const
    {
        return m_stop.stop_requested() || (m_limits.time && Clock::now() - m_start >= *m_limits.time);
    }

    bool isStopped() const { return m_stop.stop_requested(); }

    const std::stop_token &stopToken() const { return m_stop; }

    /// The limits for the first of `tasks` that share what is left of the time.
    Limits share(int tasks) const
    {
        Limits limits = m_limits;
        if (limits.time) {
            const auto used = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - m_start);
            limits.time = (*limits.time - std::min(used, *limits.time)) / tasks;
        }
        return limits;
    }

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
