#include "solver/methods/run_method.h"

#include "solver/linear/survey.h"
#include "solver/methods/plan_walkthrough.h"
#include "solver/methods/reasoning.h"
#include "solver/methods/recorder.h"

#include <stdexcept>

namespace flipwise {

namespace {

/// What is known of a solvable puzzle without any search.
struct FirstLook
{
    /// At a target that can be reached.
    Puzzle aimed;
    int lowerBound = 0;
};

MethodResult runAlgorithm(const Puzzle &puzzle, const Puzzle &aimed, Method method, const Budget &budget)
{
    switch (method) {
    case Method::Chase:
        return methods::chase(aimed, budget);
    case Method::Sweep:
        return methods::sweep(aimed, budget);
    case Method::Rounds:
        return methods::rounds(aimed, budget);
    case Method::AStar:
        return methods::aStar(puzzle, budget);
    case Method::Bfs:
        return methods::bfs(puzzle, budget);
    case Method::Optimal:
    case Method::Reasoning:
        break;
    }
    throw std::logic_error("This method starts from a plan.");
}

tl::unexpected<MethodFailure> failureOf(Answer answer, const std::stop_token &stop)
{
    if (isUndecided(answer))
        return tl::unexpected<MethodFailure>(
            GaveUp{stop.stop_requested() ? GaveUp::Cause::Stopped : GaveUp::Cause::Time});
    return tl::unexpected<MethodFailure>(std::move(answer.error()));
}

tl::expected<FirstLook, MethodFailure> firstLookAt(const Puzzle &puzzle, const Budget &budget)
{
    // The largest boards are too large for a plan that nobody asked for.
    if (puzzle.isPlain() && puzzle.rule() == Rule::Trio && puzzle.goal != Goal::Same)
        return FirstLook{puzzle, (puzzle.wrongCells().litCount() + 2) / 3};

    Answer answer = decide(puzzle, budget);
    if (!answer)
        return failureOf(std::move(answer), budget.stopToken());
    return FirstLook{aimedAlong(puzzle, answer->plan), answer->lowerBound};
}

MethodResult solveAndReason(const Puzzle &puzzle, SolveOptions options, const Budget &budget)
{
    // Both searches count against one time limit, and the one for a plan may use half of it.
    options.limits = budget.share(2);
    Answer answer = options.known ? Answer(*options.known) : solve(puzzle, options);
    return answer ? MethodResult(reasonedWalkthrough(puzzle, *answer, budget))
                  : failureOf(std::move(answer), options.stop);
}

} // namespace

MethodResult runMethod(const Puzzle &puzzle, Method method, const SolveOptions &options)
{
    if (method == Method::Optimal) {
        Answer answer = solve(puzzle, options);
        return answer ? MethodResult(walkthroughOf(puzzle, *answer))
                      : failureOf(std::move(answer), options.stop);
    }

    const Budget budget(options.limits, options.stop);
    if (method == Method::Reasoning && appliesTo(method, puzzle))
        return solveAndReason(puzzle, options, budget);
    auto look = firstLookAt(puzzle, budget);
    if (!look)
        return tl::unexpected(std::move(look.error()));
    if (const auto mismatch = mismatchOf(method, puzzle))
        return tl::unexpected(*mismatch);

    MethodResult result = runAlgorithm(puzzle, look->aimed, method, budget);
    if (result) {
        result->puzzle = puzzle;
        int &bound = result->lowerBound;
        bound = std::max({bound, look->lowerBound, options.known ? options.known->lowerBound : 0});
        if (const int gap = result->moveCount() - bound; gap > 0)
            bound += gap % lengthStepOf(puzzle, options.stop);
    }
    return result;
}

std::vector<int> boardsByDepthOf(const MethodResult &result)
{
    if (result)
        return result->boardsByDepth;
    const auto *const gaveUp = std::get_if<GaveUp>(&result.error());
    return gaveUp ? gaveUp->boardsByDepth : std::vector<int>();
}

} // namespace flipwise
