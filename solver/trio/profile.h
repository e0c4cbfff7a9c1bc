#pragma once

#include "solver/search/budget.h"
#include "solver/trio/strip.h"

#include <functional>

#include <utility>

namespace flipwise::trio {

struct ProfileOptions
{
    /// What its tables may take. It always takes leastProfileBytes().
    std::size_t tableBytes = 0;
    /// The budget's threads, which only very wide boards repay.
    bool mayUseThreads = false;
    /// Chooses among equally good plans. Nothing else here does.
    std::uint64_t seed = 0;
    std::function<void(double fraction)> onProgress;
};

/// The first, two checkpoints, one to work in, and room for slices.
inline constexpr std::size_t leastProfileTables = 5;

/// The memory that a board or strip of this many columns cannot do without.
template <typename Cost>
constexpr std::size_t leastProfileBytes(int width)
{
    return leastProfileTables * 2 * sizeof(Cost) << width;
}

/// Whether shortestPlan() is sure to be right about a field that has a plan of this length. Costs stop at the
/// largest byte, so a barred move looks no dearer than a plan that long.
inline bool isWithinProfile(const Field &field, int moveCount)
{
    return !field.hasBars() || std::cmp_less(moveCount, barred<MoveCost>);
}

/// The profile programme: a shortest plan, in time that doubles with each column. Nothing if the budget runs
/// out, or if it finds no way round the field's bars.
std::optional<SquarePlan> shortestPlan(const Field &field, const Budget &budget,
                                       const ProfileOptions &options);

/// The same for the plan with the least PricedStrip::costOf().
std::optional<SquarePlan> cheapestPlan(const PricedStrip &strip, const Budget &budget,
                                       const ProfileOptions &options);

} // namespace flipwise::trio
