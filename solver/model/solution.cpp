#include "solver/model/solution.h"

#include <algorithm>

namespace flipwise {

namespace {

/// Each move of a sorted list, as often as times(its count there) says.
Plan recounted(const std::vector<Move> &sorted, auto times)
{
    Plan plan;
    for (auto run = sorted.begin(); run != sorted.end();) {
        const auto end = std::find_if(run, sorted.end(), [&](Move move) { return move != *run; });
        plan.insert(plan.end(), times(end - run), *run);
        run = end;
    }
    return plan;
}

} // namespace

Plan netPlan(std::vector<Move> moves, int states)
{
    if (!std::ranges::is_sorted(moves))
        std::ranges::sort(moves);
    return recounted(moves, [states](auto count) { return count % states; });
}

Plan inversePlan(std::span<const Move> moves, int states)
{
    return recounted(netPlan({moves.begin(), moves.end()}, states),
                     [states](auto count) { return states - count; });
}

bool Solution::contains(Move move) const
{
    return std::ranges::binary_search(plan, move);
}

Solution Solution::after(std::span<const Move> moves, int states) const
{
    const Plan made = netPlan({moves.begin(), moves.end()}, states);
    std::vector<Move> rest;
    std::ranges::merge(plan, inversePlan(made, states), std::back_inserter(rest));
    return {netPlan(std::move(rest), states), std::max(lowerBound - static_cast<int>(made.size()), 0)};
}

Solution bestOf(const Solution &first, const Solution &second)
{
    return {second.count() < first.count() ? second.plan : first.plan,
            std::max(first.lowerBound, second.lowerBound)};
}

} // namespace flipwise
