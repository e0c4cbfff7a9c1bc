#pragma once

#include "solver/search/budget.h"

#include <bit>
#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace flipwise::linear {

/// Which of up to 32 quiet patterns are added to a solution, one bit each.
using Choice = std::uint32_t;
inline constexpr int choiceBits = 32;

constexpr bool isOdd(std::uint64_t bits)
{
    return std::popcount(bits) % 2 != 0;
}

/// A choice and its taps. The order prefers fewer taps, and breaks every tie.
struct Pick
{
    int taps = 0;
    Choice choice = 0;

    friend constexpr auto operator<=>(const Pick &, const Pick &) = default;
};

/// The number of taps in some set of cells, as a function of the choice:
///
///     cells - 2 * taps  =  the sum over the terms of  weight * (isOdd(cover & choice) ? -1 : 1)
///
/// A cell is a term of weight 1, or -1 if choice 0 taps it.
struct TapCount
{
    /// Choices and covers are below 2^dimension.
    int dimension = 0;
    int cells = 0;
    std::vector<Choice> covers;
    std::vector<std::int32_t> weights;

    void addCell(Choice cover, bool tapped)
    {
        ++cells;
        covers.push_back(cover);
        weights.push_back(tapped ? -1 : 1);
    }

    /// Joins the terms that have the same cover. The function stays the same.
    void mergeTerms();

    std::uint64_t choiceCount() const { return std::uint64_t{1} << dimension; }
};

/// The taps of one choice, straight from the definition.
int tapsOf(const TapCount &count, Choice choice);

/// Counts the taps of all choices with a Walsh-Hadamard transform, in blocks that fit the processor's cache.
/// It refers to the TapCount, and owns its scratch space: each thread needs its own copy.
class Transform
{
public:
    enum class Keep { All, Lightest };

    static constexpr int mostBlockBits = 17;

    explicit Transform(const TapCount &count);

    /// Block b holds the choices from b * 2^blockBits() on.
    int blockBits() const { return m_blockBits; }
    std::size_t blockCount() const { return m_count->choiceCount() >> m_blockBits; }

    /// Appends the block's choices of at most `limit` taps in rising order: all, or the first of the
    /// lightest.
    void scan(std::size_t block, int limit, Keep keep, std::vector<Pick> &picks);

private:
    const TapCount *m_count;
    int m_blockBits;
    /// Only one is in use: 16 bits are twice as fast, where no sum can overflow them.
    std::vector<std::int16_t> m_narrow;
    std::vector<std::int32_t> m_wide;
};

/// Hears what share of a task is done, from 0 to 1.
using ShareCallback = std::function<void(double)>;

/// How many threads are worth starting for a task of about this many nanoseconds.
int threadsFor(double nanoseconds, const Budget &budget);

/// A rough cost of one pass, in nanoseconds. It depends on neither the machine nor the clock.
double scanCost(int dimension, std::size_t terms);

// The next two pass over all choices, on all cores where that pays.

/// The first choice with the fewest taps, if it has at most `limit`. Once the budget is spent, it is only the
/// best that was seen.
std::optional<Pick> lightest(const TapCount &count, int limit, const Budget &budget,
                             const ShareCallback &onShare = {});

/// Hands all choices of at most `limit` taps to take(), in batches, in any order, but one call at a time.
/// take() returns the limit from then on, which must not rise. Stops early once the budget is spent.
void forEachLight(const TapCount &count, int limit, const Budget &budget, const ShareCallback &onShare,
                  const std::function<int(std::span<const Pick>)> &take);

} // namespace flipwise::linear
