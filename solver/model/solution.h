#pragma once

#include "solver/model/board.h"
#include "solver/model/move.h"

#include <span>

namespace flipwise {

/// Moves whose order does not matter: sorted, each as often as it is made, and fewer times than there are
/// states.
using Plan = std::vector<Move>;

/// The plan with the same effect as these moves. A move made once for each state drops out.
Plan netPlan(std::vector<Move> moves, int states);
/// The plan that takes these moves back.
Plan inversePlan(std::span<const Move> moves, int states);

/// A plan that solves a puzzle, and a proof that none has fewer than `lowerBound` moves.
struct Solution
{
    Plan plan;
    int lowerBound = 0;

    int count() const { return static_cast<int>(plan.size()); }
    bool isOptimal() const { return lowerBound == count(); }
    bool contains(Move move) const;

    /// What still holds once the moves are made. Moves commute, so the plan gains their inverse, and each
    /// brings the finish closer by one at most. For moves that are taken back, pass their inversePlan().
    Solution after(std::span<const Move> moves, int states) const;
    Solution after(Move move, int states) const { return after({&move, 1}, states); }

    friend bool operator==(const Solution &, const Solution &) = default;
};

/// The shorter plan and the higher bound of two solutions of one puzzle. On a tie, the first one's plan
/// stays.
Solution bestOf(const Solution &first, const Solution &second);

/// Why a puzzle has no solution. Each cell has a weight. The weights of every move's cells, times their
/// steps, add up to a multiple of the states, and those of the missing advances do not. With two states:
/// every move flips an even number of the cells that have a weight, yet an odd number of them are wrong.
struct Witness
{
    /// For each of Puzzle::targets(), a board whose states are the weights.
    std::vector<Board> weights;

    /// Those that have a weight, for the first target.
    std::vector<Cell> cells() const { return weights.front().litCells(); }

    friend bool operator==(const Witness &, const Witness &) = default;
};

} // namespace flipwise
