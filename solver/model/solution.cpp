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
    Solution next{plan, std::max(lowerBound - 1, 0)};
    const auto place = std::ranges::lower_bound(next.plan, move);
    if (place != next.plan.end() && *place == move)
        next.plan.erase(place);
    else
        next.plan.insert(place, move);
    return next;
}

} // namespace flipwise
