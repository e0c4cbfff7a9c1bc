#pragma once

#include "tests/support/player.h"

#include <benchmark/benchmark.h>

namespace flipwise::bench {

/// The one way to measure the window. It runs the event loop, and reports two figures, each the worst that it
/// saw: as the counter heldMs, the processor time that the window's thread spent on one input or on one turn
/// of the loop; and as the benchmark's time, the wait from an input until its result is painted.
class WindowWatch
{
public:
    using Condition = std::function<bool()>;

    /// Gives the input, and runs the loop until `isShown`. By default the result shows at once.
    void time(const std::function<void()> &input, const Condition &isShown = {});
    /// Runs the loop, for what follows an input: animations, replies and saves.
    void linger(std::chrono::milliseconds duration);
    void report(benchmark::State &state) const;

private:
    void hold(const std::function<void()> &work);
    /// Returns whether the condition came true in time.
    bool runUntil(const Condition &isDone, std::chrono::milliseconds patience);

    std::chrono::duration<double, std::milli> m_held{0};
    std::chrono::duration<double> m_wait{0};
    bool m_hasMissed = false;
};

/// Registers a benchmark whose body uses a watch once.
void addWatched(const std::string &name, std::function<void(WindowWatch &)> body);

} // namespace flipwise::bench
