#include "app/hints/hint.h"

#include <algorithm>
#include <numeric>

namespace flipwise {

namespace {

using namespace std::chrono_literals;

/// No board that is proved within a hint's time needs more for a position near it.
Solution solveBriefly(const Puzzle &puzzle, const Solution &known, SolveOptions options)
{
    options.known = known;
    options.limits.time = 150ms;
    return solve(puzzle, options).value_or(known);
}

Budget timeForReasons(std::chrono::milliseconds time, const SolveOptions &options)
{
    return {{.time = time, .threads = 1}, options.stop};
}

std::optional<LostPar> findLostPar(const Situation &now, const Solution &knownPar,
                                   const SolveOptions &options)
{
    const std::span moves(now.played);
    const int states = now.puzzle.states();
    if (moves.empty() || !now.rest.isOptimal())
        return std::nullopt;
    const Puzzle start = now.puzzle.after(inversePlan(moves, states));
    const Solution par = solveBriefly(start, knownPar, options);
    if (!par.isOptimal() || std::ssize(moves) + now.rest.count() <= par.count())
        return std::nullopt;

    // Once par is lost it stays lost, so halving finds the move that lost it.
    LostPar lost{.isExact = true};
    Solution restThen = par;
    for (int lostBy = static_cast<int>(moves.size()); lostBy - lost.kept > 1;) {
        const int middle = std::midpoint(lost.kept, lostBy);
        const Solution rest =
            solveBriefly(start.after(moves.first(middle)), par.after(moves.first(middle), states), options);
        if (middle + rest.count() == par.count()) {
            lost.kept = middle;
            restThen = rest;
        } else {
            lostBy = middle;
            lost.isExact = middle + rest.lowerBound > par.count();
        }
    }
    Plan later(moves.begin() + lost.kept, moves.end());
    std::ranges::sort(later);
    std::ranges::set_difference(later, restThen.plan, std::back_inserter(lost.surplus));
    if (lost.isExact) {
        const std::span kept = moves.first(lost.kept);
        lost.why = whyWasted({start.after(kept), restThen, {kept.begin(), kept.end()}, {}}, moves[lost.kept],
                             timeForReasons(15ms, options));
    }
    return lost;
}

} // namespace

Hint findHint(const Situation &now, const std::optional<Solution> &par, Patience patience,
              const SolveOptions &options)
{
    const int states = now.puzzle.states();
    const Solution known = par.value_or(now.rest.after(inversePlan(now.played, states), states));
    const bool isQuick = patience == Patience::Quick;
    const Budget budget = timeForReasons(isQuick ? 30ms : 10s, options);
    Deduction next = nextDeduction(now, budget);
    const bool isHasty = isQuick && !techniqueOf(next.step) && budget.isSpent();
    return {std::move(next), findLostPar(now, known, options), isHasty};
}

} // namespace flipwise
