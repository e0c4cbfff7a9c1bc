#include "solver/reasons/chain.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"

#include <algorithm>

namespace flipwise {

bool hasReasons(const Puzzle &puzzle)
{
    return puzzle.states() == 2 && puzzle.goal != Goal::Same && puzzle.size().longerSide() <= maxPlayableSide;
}

std::vector<ReasonStep> reasonOut(const Puzzle &puzzle, const Solution &solution, const Budget &budget)
{
    using namespace reasons;
    if (!hasReasons(puzzle)) {
        std::vector<ReasonStep> steps;
        steps.reserve(solution.plan.size());
        for (const Move move : solution.plan)
            steps.push_back({.moves = {move}});
        return steps;
    }

    const MoveTable table(puzzle);
    Knowledge known(table, puzzle, solution.count(), solution.isOptimal());
    std::vector<int> plan;
    for (const Move move : solution.plan)
        plan.push_back(indexOf(move));

    // A board that is stuck again and again must not spend all its time on the first few moves.
    constexpr std::int64_t workForHardSteps = 10'000'000;
    Chain chain;
    std::vector<int> rest = plan;
    while (!rest.empty() && !budget.isSpent()) {
        reasonOn(known, known.work() < workForHardSteps ? techniques : usualTechniques(2), budget, chain);
        std::erase_if(rest, [&](int move) { return !known.isOpen(move); });
        if (rest.empty() || budget.isSpent())
            break;
        apply(known, chain.emplace_back(bestGiven(known, rest, budget)));
        std::erase(rest, chain.back().moves.front());
    }
    prune(known, chain, plan);
    std::vector<ReasonStep> steps = describe(known, chain);
    for (const int move : rest)
        steps.push_back({.moves = {Move{move}}});
    return steps;
}

} // namespace flipwise
