#pragma once

#include "solver/trio/profile_step.h"

#include <algorithm>
#include <vector>

namespace flipwise::trio {

/// Part of the way through a board in reading order, bit k says whether the k-th cell from here is still
/// wrong. It has a bit for each column, and one more.
using Frontier = std::uint64_t;

/// A lower bound on what the squares after one square must cost, in the units of PricedCost: the sum of what
/// each priced strip has still to pay. A shared cell on the frontier needs no price, as both ways to split
/// its flips between the neighbours are tried.
struct Estimate
{
    /// The cost of the strips on one side of a shared cell, if the strip on its left leaves it or flips it.
    using Split = std::array<int, 2>;

    /// One strip's table, and how to find a frontier's state in it.
    struct Term
    {
        const PricedCost *table = nullptr;
        /// Shifted and masked, a frontier gives the strip's cells in its upper row and in its lower row.
        int upperShift = 0;
        Frontier upperMask = 0;
        int lowerShift = 0;
        Frontier lowerMask = 0;
        /// The bits of a state that a neighbour can flip too, if any.
        Frontier leftBit = 0;
        Frontier rightBit = 0;

        int cost(Frontier frontier, Frontier leftSplit, Frontier rightSplit) const
        {
            const Frontier wrong =
                (frontier >> upperShift & upperMask) | (frontier >> lowerShift & lowerMask);
            return table[((wrong & ~rightBit) ^ leftSplit * leftBit) | rightSplit * rightBit];
        }

        Split addedTo(Split left, Frontier frontier) const
        {
            return {std::min(left[0] + cost(frontier, 0, 0), left[1] + cost(frontier, 1, 0)),
                    std::min(left[0] + cost(frontier, 0, 1), left[1] + cost(frontier, 1, 1))};
        }

        Split addedBefore(Split right, Frontier frontier) const
        {
            return {std::min(cost(frontier, 0, 0) + right[0], cost(frontier, 0, 1) + right[1]),
                    std::min(cost(frontier, 1, 0) + right[0], cost(frontier, 1, 1) + right[1])};
        }
    };

    /// The strips that hold no cell of the square. They are the same whichever pattern it takes.
    struct Far
    {
        Split left;
        Split right;
    };

    /// From left to right: the strips before the square, those that hold its cells, and those after it.
    std::vector<Term> before;
    std::vector<Term> touched;
    std::vector<Term> after;
    int offset = 0;

    Far farOf(Frontier frontier) const
    {
        Far sides{{offset, offset}, {0, 0}};
        for (const Term &term : before)
            sides.left = term.addedTo(sides.left, frontier);
        for (std::size_t index = after.size(); index > 0; --index)
            sides.right = after[index - 1].addedBefore(sides.right, frontier);
        return sides;
    }

    int of(Frontier frontier, Far sides) const
    {
        for (const Term &term : touched)
            sides.left = term.addedTo(sides.left, frontier);
        return std::min(sides.left[0] + sides.right[0], sides.left[1] + sides.right[1]);
    }
};

} // namespace flipwise::trio
