#pragma once

#include "solver/model/move.h"

#include <span>
#include <vector>

namespace flipwise {

/// A set of moves: sorted, and without repeats.
using Plan = std::vector<Move>;

/// The plan with the same effect as these moves: a move made twice drops out.
Plan netPlan(std::vector<Move> moves);

/// A plan that solves a puzzle, and a proof that none has fewer than `lowerBound` moves.
struct Solution
{
    Plan plan;
    int lowerBound = 0;

    int count() const { return static_cast<int>(plan.size()); }
    bool isOptimal() const { return lowerBound == count(); }
    bool contains(Move move) const;

    /// What still holds once the move is made. Moves commute and undo themselves, so the plan only gains or
    /// loses that move, and the finish comes closer by one at most.
    Solution after(Move move) const;
    Solution after(std::span<const Move> moves) const;

    friend bool operator==(const Solution &, const Solution &) = default;
};

/// The shorter plan and the higher bound of two solutions of one puzzle. On a tie, the first one's plan
/// stays.
Solution bestOf(const Solution &first, const Solution &second);

/// Why a puzzle has no solution: every move flips an even number of these cells, yet an odd number are wrong.
struct Witness
{
    std::vector<Cell> cells;

    friend bool operator==(const Witness &, const Witness &) = default;
};

} // namespace flipwise
