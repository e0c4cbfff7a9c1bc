#include "solver/model/solution.h"

#include <algorithm>

namespace flipwise {

Plan netPlan(std::vector<Move> moves)
{
    std::ranges::sort(moves);
    Plan plan;
    for (const Move move : moves) {
        if (!plan.empty() && plan.back() == move)
            plan.pop_back();
        else
            plan.push_back(move);
    }
    return plan;
}

bool Solution::contains(Move move) const
{
    return std::ranges::binary_search(plan, move);
}

Solution Solution::after(Move move) const
{
    return after({&move, 1});
}

Solution Solution::after(std::span<const Move> moves) const
{
    const Plan made = netPlan({moves.begin(), moves.end()});
    Solution next{{}, std::max(lowerBound - static_cast<int>(made.size()), 0)};
    std::ranges::set_symmetric_difference(plan, made, std::back_inserter(next.plan));
    return next;
}

Solution bestOf(const Solution &first, const Solution &second)
{
    return {second.count() < first.count() ? second.plan : first.plan,
            std::max(first.lowerBound, second.lowerBound)};
}

} // namespace flipwise
