#pragma once

#include "solver/linear/span.h"
#include "solver/search/budget.h"

namespace flipwise::linear {

/// The logarithm of a number of choices, in 64ths of a bit and rounded up. Whole numbers keep every decision
/// that rests on it the same on all platforms.
using Bits = int;
inline constexpr Bits oneBit = 64;
/// For up to maxStates choices.
Bits bitsOf(int choices);
Bits bitsOf(std::span<const Pattern> patterns);

/// All the sums of one vector with multiples of some patterns: usually, all the solutions of a puzzle.
struct Coset
{
    Digits start;
    std::vector<Pattern> patterns;

    Bits bits() const { return bitsOf(patterns); }

    /// What it holds at these indexes, with the patterns in echelon form. Of no use once the budget is spent.
    Coset seenAt(std::span<const int> indexes, const Budget &budget) const;
};

/// Some indexes of a coset that no pattern links to the others, and what the coset holds there.
struct Factor
{
    std::vector<int> indexes;
    Coset coset;
};

/// Leaves out the indexes at which all the sums agree. Gives none once the budget is spent.
std::vector<Factor> factorsOf(const Coset &coset, const Budget &budget);

} // namespace flipwise::linear
