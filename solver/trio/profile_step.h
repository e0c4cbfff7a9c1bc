#pragma once

#include "solver/trio/square_plan.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace flipwise::trio {

/// Exact tables count whole moves in a byte.
using MoveCost = std::uint8_t;
/// Priced tables count fractions of a move.
using PricedCost = std::uint16_t;

template <typename Cost>
inline constexpr Cost oneMove = sizeof(Cost) == 1 ? 1 : 256;
/// Sums stop here, so what cannot be reached stays out of reach.
template <typename Cost>
inline constexpr Cost barred = std::numeric_limits<Cost>::max();

/// The profile programme takes one step for each cell, in reading order. Its frontier is that cell and the
/// next `width` cells, and a state says which of them are flipped so far, the oldest in the top bit. A step
/// plays the square whose top left is the oldest cell, drops that cell and shifts a new one in.
template <typename Cost>
struct Step
{
    /// No square starts in the last row or column.
    bool hasSquare = false;
    /// What it costs to drop the cell unflipped, and flipped.
    std::array<Cost, 2> exit{};
    MoveSet bars = 0;

    bool hasChoice() const { return exit[0] != barred<Cost> && exit[1] != barred<Cost>; }
};

/// One step over a table that holds the least cost of each state.
template <typename Cost>
struct Sweep
{
    Step<Cost> step;
    std::span<const Cost> before;
    Cost *after = nullptr;
    /// Taken off every cost by a step without a square, so that costs stay small. No cost may be lower.
    Cost rebate = 0;
};

/// With the widest vectors that the machine has.
void run(const Sweep<MoveCost> &sweep);
void run(const Sweep<PricedCost> &sweep);

MoveCost lowest(std::span<const MoveCost> table);
PricedCost lowest(std::span<const PricedCost> table);

/// Takes a whole step, and returns what it took off every cost.
template <typename Cost>
Cost advance(Step<Cost> step, std::span<const Cost> before, Cost *after)
{
    const Cost rebate = step.hasSquare ? 0 : lowest(before);
    run(Sweep<Cost>{step, before, after, rebate});
    return rebate;
}

} // namespace flipwise::trio
