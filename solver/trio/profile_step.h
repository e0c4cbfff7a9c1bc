#pragma once

#include "solver/trio/square_plan.h"

#include <span>

namespace flipwise::trio {

/// In moves.
using Cost = std::uint8_t;
/// Sums stop here, so what cannot be reached stays out of reach.
inline constexpr Cost barred = 255;

/// The profile programme takes one step for each cell, in reading order. Its frontier is that cell and the
/// next `width` cells, and a state says which of them are flipped so far, the oldest in the top bit. A step
/// plays the square whose top left is the oldest cell, drops that cell and shifts a new one in.
struct ProfileStep
{
    /// No square starts in the last row or column.
    bool hasSquare = false;
    /// Whether the cell must end flipped.
    bool isWrong = false;
    MoveSet bars = 0;
};

/// From a table with the least cost of each state, the next. A step without a square takes the least cost off
/// all, so that they stay small.
void advance(ProfileStep step, std::span<const Cost> before, Cost *after);

} // namespace flipwise::trio
