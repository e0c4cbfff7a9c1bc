#pragma once

#include "solver/plus/colour.h"
#include "solver/plus/floor_table.h"
#include "solver/plus/light_list.h"
#include "solver/plus/pair_batches.h"

namespace flipwise::plus {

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
