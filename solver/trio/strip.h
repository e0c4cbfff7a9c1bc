#pragma once

#include "solver/trio/field.h"
#include "solver/trio/profile_step.h"

#include <optional>

namespace flipwise::trio {

/// Some columns of a board. The cells of an edge that it shares with a neighbour need not be cleared; they
/// have prices instead, in the units of PricedCost and of either sign. The strip pays for each cell that it
/// flips on its right edge, and is paid for each that it leaves wrong on its left edge. In a plan for the
/// whole board, the one neighbour flips just what the other leaves wrong, so all payments cancel.
struct PricedStrip
{
    Board wrong;
    /// One for each row, or none if the edge is the board's own.
    std::vector<int> leftPrices;
    std::vector<int> rightPrices;

    /// What the strip pays if the cell ends unflipped, and flipped. Nothing if it must be cleared.
    std::optional<std::array<int, 2>> paymentsFor(Cell cell) const;
    /// What a plan's moves and payments come to.
    int costOf(const SquarePlan &plan) const;
    /// A step holds no negative cost, so it charges this much more than the strip pays.
    int surchargeAt(Cell cell) const;
};

std::vector<Step<MoveCost>> stepsFor(const Field &field);
std::vector<Step<PricedCost>> stepsFor(const PricedStrip &strip);

/// Strips of `width` cells, of which neighbours share a column. The first is `firstWidth` wide, and the last
/// takes what is left.
std::vector<Columns> cutShifted(int columns, int width, int firstWidth);
/// The fewest strips of at most `width` cells, as equal as can be. None is wider than the last.
std::vector<Columns> cutEvenly(int columns, int width);

} // namespace flipwise::trio
