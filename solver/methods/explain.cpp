#include "solver/methods/explain.h"

#include "solver/methods/recorder.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace flipwise {

namespace {

/// For each move, the first move of its patch: those that it shares a cell with, directly or through others.
std::vector<int> patchesOf(const Puzzle &puzzle, const Plan &plan)
{
    std::vector<int> leader(plan.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto firstOf = [&](int move) {
        while (leader[move] != move)
            move = leader[move] = leader[leader[move]];
        return move;
    };

    std::vector<int> lastToFlip(puzzle.size().cellCount(), -1);
    for (int move = 0; move < std::ssize(plan); ++move) {
        for (const Cell cell : puzzle.changedBy(plan[move])) {
            const int other = std::exchange(lastToFlip[puzzle.size().indexOf(cell)], move);
            if (other < 0)
                continue;
            const auto [first, second] = std::minmax({firstOf(other), firstOf(move)});
            leader[second] = first;
        }
    }
    for (int &first : leader)
        first = leader[first];
    return leader;
}

void playWithReason(Move move, Recorder &recorder)
{
    const std::vector<Cell> flipped = recorder.flippedBy(move);
    const auto isWrong = [&](Cell cell) { return recorder.isWrong(cell); };
    const auto fixed = static_cast<int>(std::ranges::count_if(flipped, isWrong));
    const auto spoiled = static_cast<int>(std::ranges::distance(flipped)) - fixed;

    std::vector<Cell> marked(flipped.begin(), flipped.end());
    if (spoiled > 0)
        std::erase_if(marked, isWrong);
    recorder.play(move, reason::PlanMove{fixed, spoiled}, std::move(marked));
}

} // namespace

Walkthrough explain(const Puzzle &puzzle, const Solution &solution)
{
    const std::vector<int> patches = patchesOf(puzzle, solution.plan);
    std::vector<int> order(patches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int move) { return std::pair(patches[move], move); });

    Recorder recorder(puzzle, Method::Optimal, order.size());
    recorder.begin({Phase::Kind::WholePlan});
    for (const int move : order)
        playWithReason(solution.plan[move], recorder);

    Walkthrough walkthrough = std::move(recorder).finish();
    walkthrough.lowerBound = solution.lowerBound;
    return walkthrough;
}

} // namespace flipwise
