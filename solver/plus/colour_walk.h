#pragma once

#include "solver/plus/colour.h"
#include "solver/plus/plus_system.h"

#include <array>

namespace flipwise::plus {

/// All the choices of one class that have at most cutoff() taps, grouped by their taps.
class LightList
{
public:
    /// Takes at most about `bytes`. The list is of no use if the budget is spent on return.
    LightList(const TapCount &count, std::size_t bytes, const Budget &budget, const ShareCallback &onShare);

    int cutoff() const { return static_cast<int>(m_byTaps.size()) - 1; }
    /// No choice, listed or not, has fewer taps.
    int least() const { return m_tapCounts.empty() ? cutoff() + 1 : m_tapCounts.front(); }
    /// The numbers of taps that occur in the list, rising.
    std::span<const int> tapCounts() const { return m_tapCounts; }
    /// In no fixed order. Empty past the cutoff.
    std::span<const Choice> withTaps(int taps) const;

private:
    std::vector<std::vector<Choice>> m_byTaps;
    std::vector<int> m_tapCounts;
};

/// A quick lower bound on the taps of any choice of one class. Choices with the same low bits share a byte,
/// which holds their greatest saving: how far their taps fall below those of an unlisted choice. A second
/// table does the same by the high bits.
class FloorTable
{
public:
    /// This saving stands for any greater one too.
    static constexpr int mostSaving = 255;

    /// Takes at most `bytes`. The table is of no use if the budget is spent on return.
    FloorTable(const LightList &list, int dimension, std::size_t bytes, const Budget &budget);

    int operator()(Choice choice) const
    {
        const int saving =
            std::min<int>(m_byLowBits[choice & lowMask()], m_byHighBits[std::uint64_t{choice} >> m_shift]);
        return saving == mostSaving ? m_least : m_unlisted - saving;
    }

    // For the innermost loop, which makes do with the first table.
    int unlistedTaps() const { return m_unlisted; }
    Choice lowMask() const { return static_cast<Choice>(m_byLowBits.size() - 1); }
    const std::uint8_t *savingsByLowBits() const { return m_byLowBits.data(); }

private:
    int m_least;
    int m_unlisted;
    int m_shift = 0;
    std::vector<std::uint8_t> m_byLowBits;
    std::vector<std::uint8_t> m_byHighBits;
};

inline constexpr std::size_t batchSide = 512;

/// Up to batchSide choices for each side of a colour. It stands for all their pairs: a fraction of a
/// millisecond's work.
using Batch = std::array<std::span<const Choice>, 2>;

/// All pairs of listed choices whose taps add up to one level, cut into batches.
std::vector<Batch> batchesOf(const LightList &low, const LightList &high, int level);

/// A colour, and what one transform of each side found out about it.
struct ListedColour
{
    const Colour &colour;
    std::vector<LightList> lists;
    std::vector<FloorTable> floors;
};

/// Goes through all solutions by their level: the number of their taps on one colour.
class ColourWalk
{
public:
    struct Find
    {
        /// On the whole board.
        int taps = 0;
        ChoicePair pair = 0;

        friend constexpr auto operator<=>(const Find &, const Find &) = default;
    };

    ColourWalk(const ListedColour &own, const ListedColour &other, const Budget &budget);

    /// No solution is on a lower level.
    int firstLevel() const { return m_own.lists[0].least() + m_own.lists[1].least(); }
    /// Here the lists end, so visiting this level tries all solutions, whatever their level.
    int lastLevel() const { return m_own.lists[0].cutoff() + m_own.lists[1].cutoff() + 2; }

    /// A rough cost of the visit, in nanoseconds.
    double cost(int level) const;

    /// Returns the first of the lightest solutions that it tries, if that has at most `limit` taps. Once all
    /// levels up to this one are visited within the budget, all their solutions have been tried.
    std::optional<Find> visit(int level, int limit, const ShareCallback &onShare) const;

private:
    double pairCost(int level) const;
    std::optional<Find> tryListedPairs(int level, int limit, const ShareCallback &onShare) const;
    std::optional<Find> tryBatch(const Batch &batch, int level, int limit) const;

    std::span<const Choice> outgrowing(int side, int level) const;
    double partnersCost(int side) const;
    std::optional<Find> tryAllPartners(int side, Choice choice, int limit,
                                       const ShareCallback &onShare) const;

    const ListedColour &m_own;
    const ListedColour &m_other;
    const Budget &m_budget;
};

} // namespace flipwise::plus
