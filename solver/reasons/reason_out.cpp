#include "solver/reasons/chain.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"

#include <algorithm>

namespace flipwise {

bool hasReasons(const Puzzle &puzzle)
{
    return puzzle.states() == 2 && puzzle.goal != Goal::Same
           && std::max(puzzle.size().rows, puzzle.size().columns) <= maxPlayableSide;
}

std::vector<ReasonStep> reasonOut(const Puzzle &puzzle, const Solution &solution, const Budget &budget)
{
    using namespace reasons;
    if (!hasReasons(puzzle)) {
        std::vector<ReasonStep> steps;
        steps.reserve(solution.plan.size());
        for (const Move move : solution.plan)
            steps.push_back(givenStep(puzzle, move));
        return steps;
    }

    const MoveTable table(puzzle);
    Knowledge known(table, puzzle, solution.count(), solution.isOptimal());
    std::vector<int> plan;
    for (const Move move : solution.plan)
        plan.push_back(table.indexOf(move));

    Chain chain;
    std::vector<int> rest = plan;
    while (!budget.isSpent()) {
        reasonOn(known, techniques, budget, chain);
        std::erase_if(rest, [&](int move) { return !known.isOpen(move); });
        if (rest.empty())
            break;
        chain.push_back(bestGiven(known, rest, budget));
        apply(known, chain.back());
    }
    for (const int move : rest) {
        if (known.isOpen(move))
            apply(known, chain.emplace_back(Inference{.moves = {move}}));
    }
    prune(known, chain, plan);
    return describe(known, chain);
}

} // namespace flipwise
