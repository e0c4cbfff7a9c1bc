#pragma once

#include "solver/reasons/reasons.h"
#include "tests/support/family.h"

#include <algorithm>
#include <set>

/// A brute force for reasons, which shares no code with them.
namespace flipwise::test {

inline bool has(const std::vector<Move> &moves, Move move)
{
    return std::ranges::find(moves, move) != moves.end();
}

/// Every plan of at most `left` moves that solves a two-state puzzle, and has no shorter one within it.
// NOLINTNEXTLINE(misc-no-recursion)
inline std::vector<Plan> plansWithin(const Puzzle &puzzle, int left, std::vector<Move> open)
{
    const std::vector<Cell> wrong = puzzle.wrongCells().litCells();
    if (wrong.empty())
        return {Plan()};
    std::vector<Plan> plans;
    for (const Move move : left > 0 ? std::vector(open) : Plan()) {
        if (std::ranges::count(puzzle.changedBy(move), wrong.front()) == 0)
            continue;
        std::erase(open, move);
        for (Plan plan : plansWithin(puzzle.after({&move, 1}), left - 1, open)) {
            plan.insert(std::ranges::lower_bound(plan, move), move);
            plans.push_back(plan);
        }
    }
    return plans;
}

/// The puzzle must be solvable.
inline std::vector<Plan> shortestPlans(const Puzzle &puzzle)
{
    std::vector<Plan> plans;
    for (int left = 0; plans.empty(); ++left)
        plans = plansWithin(puzzle, left, puzzle.moves());
    return plans;
}

inline Solution provedSolution(const Plan &plan)
{
    return {plan, static_cast<int>(plan.size())};
}

/// Unsolved, of two states and one goal, and a few moves from it.
inline Puzzle smallPuzzle(Random &random)
{
    for (;;) {
        Puzzle puzzle = randomFamilyPuzzle({3 + random.below(2), 3 + random.below(3)}, 2, random);
        Plan moves = puzzle.moves();
        if (puzzle.goal == Goal::Same || moves.empty())
            continue;
        puzzle.board = puzzle.targets().front();
        random.shuffle(moves);
        moves.resize(std::min<std::size_t>(moves.size(), puzzle.rule() == Rule::Trio ? 3 : 4));
        if (puzzle = puzzle.after(moves); !puzzle.isSolved())
            return puzzle;
    }
}

/// A player who takes steps on trust only after checking them by the rules of docs/dev/reasons.md.
struct Checker
{
    Puzzle puzzle;
    int left = 0;
    std::set<Move> settled;

    bool settle(Move move, bool play)
    {
        if (play) {
            puzzle.apply(move);
            --left;
        }
        return settled.insert(move).second;
    }

    bool isDeadEnd(const ReasonStep &step) const
    {
        const bool isParity = step.why == ReasonStep::Why::Parity;
        std::vector<Cell> wrong = step.cells.empty() ? puzzle.board.cells() : step.cells;
        std::erase_if(wrong, [&](Cell cell) { return !puzzle.isWrong(cell); });
        std::ptrdiff_t most = 0;
        for (const Move move : puzzle.moves()) {
            const auto flipped = std::ranges::count_if(puzzle.changedBy(move), [&](Cell cell) {
                return std::ranges::count(isParity ? step.cells : wrong, cell) > 0;
            });
            if (!settled.contains(move))
                most = std::max(most, isParity ? flipped % 2 : flipped);
        }
        if (isParity)
            return wrong.size() % 2 == 1 && most == 0 && step.cells.size() <= 3;
        // The figures that the wording quotes must be true, and make the point by themselves.
        return most <= step.most && std::ssize(wrong) >= step.wrongThen && step.wrongThen > left * step.most;
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    bool follow(const std::vector<ReasonStep> &steps)
    {
        for (const ReasonStep &step : steps) {
            for (const Move move : step.why == ReasonStep::Why::Given ? Plan() : step.moves) {
                Checker supposed = *this;
                if (!supposed.settle(move, !step.plays) || step.after.size() > 3
                    || !supposed.follow(step.after) || !supposed.isDeadEnd(step))
                    return false;
            }
            if (step.moves.empty()
                || !std::ranges::all_of(step.moves, [&](Move move) { return settle(move, step.plays); }))
                return false;
        }
        return true;
    }
};

} // namespace flipwise::test
