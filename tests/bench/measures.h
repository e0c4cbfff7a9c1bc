#pragma once

#include "solver/solve.h"

#include <benchmark/benchmark.h>

#include <string>

namespace flipwise::bench {

/// Registers a benchmark that shows wall time in milliseconds, beside the processor time of all threads.
/// report.h says what names mean.
benchmark::internal::Benchmark *add(const std::string &name, std::function<void(benchmark::State &)> body);

/// As in "47x95".
std::string nameOf(Size size);

/// Times solve(), and fails unless the plan is valid. Counters: moves, bound, and on Linux peakMiB, the most
/// memory that the whole process held meanwhile.
void measureSolve(benchmark::State &state, const Puzzle &puzzle,
                  const Limits &limits = {.time = std::nullopt});

/// Lets solve() run for each of these times, then tells it to stop. Counter: worstStopMs, the longest wait.
/// Register it with Iterations(1).
void measureStop(benchmark::State &state, const Puzzle &puzzle,
                 const std::vector<std::chrono::milliseconds> &delays);

} // namespace flipwise::bench
