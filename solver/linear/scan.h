#pragma once

#include "solver/linear/tap_count.h"
#include "solver/search/budget.h"

#include <functional>
#include <optional>
#include <span>

/// Passes over all the choices of a TapCount, on all cores where that pays.
namespace flipwise::linear {

/// Hears what share of a task is done, from 0 to 1.
using ShareCallback = std::function<void(double)>;

/// How many threads are worth starting for a task of about this many nanoseconds.
int threadsFor(double nanoseconds, const Budget &budget);

/// A rough cost of one pass, in nanoseconds. It depends on neither the machine nor the clock.
double scanCost(int dimension, std::size_t terms);

/// The first choice with the fewest taps, if it has at most `limit`. Once the budget is spent, it is only the
/// best that was seen.
std::optional<Pick> lightest(const TapCount &count, int limit, const Budget &budget,
                             const ShareCallback &onShare = {});

/// Hands all choices of at most `limit` taps to take(), in batches, in any order, but one call at a time.
/// take() returns the limit from then on, which must not rise. Stops early once the budget is spent.
void forEachLight(const TapCount &count, int limit, const Budget &budget, const ShareCallback &onShare,
                  const std::function<int(std::span<const Pick>)> &take);

} // namespace flipwise::linear
