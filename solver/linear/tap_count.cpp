#include "solver/linear/tap_count.h"

#include "solver/search/parallel.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace flipwise::linear {

namespace {

void scan(const TapCount &count, int firstLimit, Transform::Keep keep, const Budget &budget,
          const ShareCallback &onShare, const std::function<int(std::span<const Pick>)> &take)
{
    // Small blocks go out in runs, so that the threads seldom meet.
    constexpr int runBits = 18;
    std::atomic<std::size_t> nextRun = 0;
    std::atomic<int> limit = firstLimit;
    std::mutex mutex;

    onThreads(threadsFor(scanCost(count.dimension, count.covers.size()), budget), [&](int worker) {
        Transform transform(count);
        const std::size_t blocks = transform.blockCount();
        const std::size_t run = std::min(blocks, std::size_t{1} << (runBits - transform.blockBits()));
        std::vector<Pick> picks;
        for (std::size_t first = run * nextRun++; first < blocks; first = run * nextRun++) {
            picks.clear();
            for (std::size_t block = first; block < first + run; ++block)
                transform.scan(block, limit, keep, picks);
            if (!picks.empty()) {
                const std::scoped_lock lock(mutex);
                limit = take(picks);
            }
            if (first + run == blocks || budget.isSpent())
                return;
            if (onShare && worker == 0)
                onShare(static_cast<double>(first) / static_cast<double>(blocks));
        }
    });
}

} // namespace

void TapCount::mergeTerms()
{
    // Open addressing, at most half full. A slot holds a term's index plus one.
    const int slotBits = static_cast<int>(std::bit_width(covers.size())) + 1;
    std::vector<std::uint32_t> slots(std::size_t{1} << slotBits);
    std::uint32_t kept = 0;
    for (std::size_t term = 0; term < covers.size(); ++term) {
        std::size_t slot = (covers[term] * 0x9e3779b9U) >> (choiceBits - slotBits);
        while (slots[slot] != 0 && covers[slots[slot] - 1] != covers[term])
            slot = (slot + 1) & (slots.size() - 1);
        if (slots[slot] != 0) {
            weights[slots[slot] - 1] += weights[term];
        } else {
            covers[kept] = covers[term];
            weights[kept] = weights[term];
            slots[slot] = ++kept;
        }
    }
    covers.resize(kept);
    weights.resize(kept);
}

int threadsFor(double nanoseconds, const Budget &budget)
{
    constexpr double leastForAThread = 500'000;
    const double worthwhile = nanoseconds / leastForAThread;
    return worthwhile < 2 ? 1 : static_cast<int>(std::min<double>(worthwhile, budget.threads()));
}

double scanCost(int dimension, std::size_t terms)
{
    const double choices = std::ldexp(1.0, dimension);
    const double blocks = std::ceil(std::ldexp(choices, -Transform::mostBlockBits));
    return 0.13 * choices + 1.5 * blocks * static_cast<double>(terms);
}

std::optional<Pick> lightest(const TapCount &count, int limit, const Budget &budget,
                             const ShareCallback &onShare)
{
    std::optional<Pick> best;
    // Ties stay within the limit, so the winner does not depend on which thread comes first.
    scan(count, limit, Transform::Keep::Lightest, budget, onShare, [&](std::span<const Pick> picks) {
        best = std::min(best.value_or(picks.front()), std::ranges::min(picks));
        return best->taps;
    });
    return best;
}

void forEachLight(const TapCount &count, int limit, const Budget &budget, const ShareCallback &onShare,
                  const std::function<int(std::span<const Pick>)> &take)
{
    scan(count, limit, Transform::Keep::All, budget, onShare, take);
}

} // namespace flipwise::linear
