#pragma once

#include <bit>
#include <compare>
#include <cstdint>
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

} // namespace flipwise::linear
