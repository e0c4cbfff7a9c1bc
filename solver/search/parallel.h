#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace flipwise {

/// Runs work(worker) for each worker from 0 to threads - 1 at once, and waits. The caller is worker 0, and
/// receives any worker's exception.
void onThreads(int threads, const auto &work)
{
    std::vector<std::future<void>> others;
    for (int worker = 1; worker < threads; ++worker)
        others.push_back(std::async(std::launch::async, [&work, worker] { work(worker); }));
    work(0);
    for (std::future<void> &other : others)
        other.get();
}

/// Runs work(index, worker) for each index below count, handed out in rising order, and waits.
void parallelFor(int threads, std::size_t count, const auto &work)
{
    std::atomic<std::size_t> next = 0;
    onThreads(static_cast<int>(std::min<std::size_t>(threads, count)), [&](int worker) {
        for (std::size_t index = next++; index < count; index = next++)
            work(index, worker);
    });
}

} // namespace flipwise
