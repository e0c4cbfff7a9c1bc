#pragma once

#include "solver/reasons/reasons.h"

namespace flipwise {

/// Why a move brought the finish no closer.
struct Waste
{
    /// A chain that rules the move out, on the board before it. Empty where there is no short one.
    std::vector<ReasonStep> why;
    /// The move has now been made once for each state, which is the same as never.
    bool cancels = false;
};

/// For the last of `moves`. `before` is the position before it, and `rest` a solution of that.
Waste explainWaste(const Puzzle &before, const Solution &rest, std::span<const Move> moves,
                   const Budget &budget);

/// Too short for the player to notice, and longer on a large board.
Budget reasonBudget(const Puzzle &puzzle, std::stop_token stop);

} // namespace flipwise
