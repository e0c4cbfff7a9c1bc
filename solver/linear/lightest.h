#pragma once

#include "solver/linear/coset.h"
#include "solver/linear/tap_count.h"

namespace flipwise::linear {

/// A search of this size takes a few dozen microseconds beyond reading its patterns, and is never cut short.
inline constexpr Bits instantBits = 16 * oneBit;

/// Tries every sum of `start` with multiples of the patterns, and returns the first whose digits at the
/// `counted` indexes add up to the least. Once the budget is spent, it is only the best that was seen.
Digits lightestSum(const Digits &start, std::span<const Pattern> patterns, std::span<const int> counted,
                   const Budget &budget, const ShareCallback &onShare = {});

/// The same, counting all digits.
Digits lightestOf(const Coset &coset, const Budget &budget, const ShareCallback &onShare = {});

} // namespace flipwise::linear
