#include "solver/methods/plan_walkthrough.h"

#include "solver/linear/groups.h"
#include "solver/methods/recorder.h"

#include <algorithm>
#include <utility>

namespace flipwise {

namespace {

/// For each move, the first move of its patch: those that it shares a cell with, directly or through others.
std::vector<int> patchesOf(const Puzzle &puzzle, const Plan &plan)
{
    linear::Groups patches(static_cast<int>(plan.size()));
    std::vector<int> lastToChange(puzzle.size().cellCount(), -1);
    for (int move = 0; move < std::ssize(plan); ++move) {
        for (const Cell cell : puzzle.changedBy(plan[move])) {
            if (const int other = std::exchange(lastToChange[puzzle.size().indexOf(cell)], move); other >= 0)
                patches.join(other, move);
        }
    }
    std::vector<int> leaders = linear::indexesBelow(static_cast<int>(plan.size()));
    for (int &move : leaders)
        move = patches.leader(move);
    return leaders;
}

void playWithReason(Move move, Recorder &recorder)
{
    std::vector<Cell> cells = recorder.now().changedBy(move);
    const auto missing = [&](Cell cell) { return recorder.now().missing(cell); };
    const auto fixed = static_cast<int>(std::ranges::count(cells, 1, missing));
    const auto spoiled = static_cast<int>(std::ranges::count(cells, 0, missing));
    const reason::PlanMove reason{fixed, spoiled, static_cast<int>(cells.size()) - fixed - spoiled};
    if (spoiled > 0)
        std::erase_if(cells, missing);
    recorder.play(move, reason, std::move(cells));
}

} // namespace

Puzzle aimedAlong(const Puzzle &puzzle, std::span<const Move> moves)
{
    return puzzle.goal == Goal::Same ? puzzle.aimedAt(puzzle.after(moves).board) : puzzle;
}

Walkthrough walkthroughOf(const Puzzle &puzzle, const Solution &solution)
{
    const std::vector<int> patches = patchesOf(puzzle, solution.plan);
    std::vector<int> order = linear::indexesBelow(solution.count());
    std::ranges::sort(order, {}, [&](int move) { return std::pair(patches[move], move); });

    Recorder recorder(aimedAlong(puzzle, solution.plan), Method::Optimal, order.size());
    recorder.begin({Phase::Kind::WholePlan});
    for (const int move : order)
        playWithReason(solution.plan[move], recorder);

    return std::move(recorder).finishPlan(puzzle, solution.lowerBound);
}

} // namespace flipwise
