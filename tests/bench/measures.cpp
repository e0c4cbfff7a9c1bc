#include "tests/bench/measures.h"

#include "tests/support/boards.h"

#include <fstream>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace flipwise::bench {

namespace {

void resetPeakMemory()
{
#ifdef __GLIBC__
    // Otherwise what earlier benchmarks freed would still count.
    malloc_trim(0);
#endif
    std::ofstream("/proc/self/clear_refs") << "5";
}

std::optional<double> peakMebibytes()
{
    std::ifstream status("/proc/self/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:" && status >> kibibytes)
            return kibibytes / 1024;
    }
    return std::nullopt;
}

} // namespace

benchmark::internal::Benchmark *add(const std::string &name, std::function<void(benchmark::State &)> body)
{
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns the benchmark.
    return benchmark::RegisterBenchmark(name.c_str(), std::move(body))
        ->Unit(benchmark::kMillisecond)
        ->MeasureProcessCPUTime()
        ->UseRealTime();
}

std::string nameOf(Size size)
{
    return std::to_string(size.rows) + "x" + std::to_string(size.columns);
}

void measureSolve(benchmark::State &state, const Puzzle &puzzle, const Limits &limits)
{
    resetPeakMemory();
    Answer answer;
    while (state.KeepRunning())
        answer = solve(puzzle, {.limits = limits});

    if (const auto peak = peakMebibytes())
        state.counters["peakMiB"] = *peak;
    if (!answer || !test::solves(puzzle, answer->plan)) {
        state.SkipWithError("no valid plan");
        return;
    }
    state.counters["moves"] = answer->count();
    state.counters["bound"] = answer->lowerBound;
}

void measureStop(benchmark::State &state, const Puzzle &puzzle,
                 const std::vector<std::chrono::milliseconds> &delays)
{
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::milli> worst{};
    while (state.KeepRunning()) {
        for (const auto delay : delays) {
            std::jthread solver([&](std::stop_token stop) {
                benchmark::DoNotOptimize(
                    solve(puzzle, {.limits = {.time = std::nullopt}, .stop = std::move(stop)}));
            });
            std::this_thread::sleep_for(delay);
            const auto told = Clock::now();
            solver.request_stop();
            solver.join();
            worst = std::max<decltype(worst)>(worst, Clock::now() - told);
        }
    }
    state.counters["worstStopMs"] = worst.count();
}

} // namespace flipwise::bench
