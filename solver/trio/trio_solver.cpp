#include "solver/trio/trio_solver.h"

#include "solver/trio/polish.h"
#include "solver/trio/profile.h"

namespace flipwise::trio {

void solve(const Board &wrong, Search &search)
{
    const Budget &budget = search.budget();
    const bool turned = wrong.columns() > wrong.rows();
    const Board upright = turned ? wrong.transposed() : wrong;
    const auto offer = [&](const SquarePlan &plan) {
        search.offer((turned ? plan.transposed() : plan).toPlan());
    };

    const int lit = wrong.litCount();
    const int third = (lit + 2) / 3;
    search.raiseBound(third + (third + lit) % 2);
    SquarePlan plan = SquarePlan::greedy(upright);
    offer(plan);
    if (upright.columns() > 24) {
        Random random(1);
        for (int round = 0; round < 30 && !budget.isSpent(); ++round) {
            polish(plan, 10, random, budget);
            offer(plan);
        }
    } else if (const auto shortest = shortestPlan(upright, budget, {.tableBytes = budget.tableBytes()})) {
        offer(*shortest);
        search.raiseBound(shortest->moveCount());
    }
}

} // namespace flipwise::trio
