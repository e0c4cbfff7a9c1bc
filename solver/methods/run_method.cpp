#include "solver/methods/run_method.h"

#include "solver/methods/algorithms.h"
#include "solver/methods/explain.h"
#include "solver/plus/plus_system.h"

#include <stdexcept>

namespace flipwise {

namespace {

MethodResult runAlgorithm(const Puzzle &puzzle, Method method, const Budget &budget)
{
    switch (method) {
    case Method::Chase:
        return methods::chase(puzzle, budget);
    case Method::Sweep:
        return methods::sweep(puzzle, budget);
    case Method::Rounds:
        return methods::rounds(puzzle, budget);
    case Method::AStar:
        return methods::aStar(puzzle, budget);
    case Method::Bfs:
        return methods::bfs(puzzle, budget);
    case Method::Optimal:
        break;
    }
    throw std::logic_error("The optimal method belongs to solve().");
}

/// A lower bound that takes no search.
tl::expected<int, Witness> quickBound(const Puzzle &puzzle)
{
    const Board wrong = puzzle.wrongCells();
    const auto coveredBy = [&](int cellsOfMove) {
        return (wrong.litCount() + cellsOfMove - 1) / cellsOfMove;
    };
    if (puzzle.rule() == Rule::Trio)
        return coveredBy(3);

    const plus::System system(puzzle.size());
    return system.solve(wrong).map(
        [&](const Board &taps) { return system.nullity() == 0 ? taps.litCount() : coveredBy(5); });
}

} // namespace

MethodResult runMethod(const Puzzle &puzzle, Method method, const SolveOptions &options)
{
    if (method == Method::Optimal) {
        Answer answer = solve(puzzle, options);
        return answer ? MethodResult(explain(puzzle, *answer)) : tl::unexpected(std::move(answer.error()));
    }

    const Budget budget(options.limits, options.stop);
    auto bound = quickBound(puzzle);
    if (!bound)
        return tl::unexpected(std::move(bound.error()));
    if (const auto applies = appliesTo(method, puzzle); !applies)
        return tl::unexpected(applies.error());

    MethodResult result = runAlgorithm(puzzle, method, budget);
    if (result) {
        int &best = result->lowerBound;
        best = std::max({best, *bound, options.known ? options.known->lowerBound : 0});
        // Under either rule, all solutions of a puzzle are odd or all are even.
        best += (result->moveCount() - best) % 2;
    }
    return result;
}

} // namespace flipwise
