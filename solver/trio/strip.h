#pragma once

#include "solver/trio/profile_step.h"
#include "solver/trio/square_plan.h"

#include <optional>

namespace flipwise::trio {

/// Some columns of a board. Where an edge is shared with a neighbour, its cells need not be cleared: flipping
/// one has a price instead, in the units of PricedCost. It may be negative.
struct PricedStrip
{
    Board wrong;
    /// One for each row, or none if the edge is the board's own.
    std::vector<int> leftPrices;
    std::vector<int> rightPrices;

    /// What the plan's moves and flips come to.
    int costOf(const SquarePlan &plan) const;
    /// The sum of the negative prices in a cell. Steps cannot hold those, so they charge this much more.
    int creditAt(Cell cell) const;
    /// Nothing for a cell that must be cleared.
    std::optional<int> priceAt(Cell cell) const;
};

std::vector<Step<MoveCost>> stepsFor(const Board &wrong);
std::vector<Step<PricedCost>> stepsFor(const PricedStrip &strip);

/// Strips of `width` cells, of which neighbours share a column. The first is `firstWidth` wide, and the last
/// takes what is left.
std::vector<Columns> cutShifted(int columns, int width, int firstWidth);
/// The fewest strips of at most `width` cells, as equal as can be.
std::vector<Columns> cutEvenly(int columns, int width);

} // namespace flipwise::trio
