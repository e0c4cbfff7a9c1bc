#pragma once

#include "solver/plus/linear_map.h"
#include "solver/plus/solution_space.h"
#include "solver/search/budget.h"

namespace flipwise::plus {

/// A solution as one colour sees it: a choice for its side 0 in the low half, and for side 1 in the high
/// half.
using ChoicePair = std::uint64_t;

constexpr ChoicePair onSide(int side, Choice choice)
{
    return ChoicePair{choice} << (side * choiceBits);
}

constexpr Choice sideOf(ChoicePair pair, int side)
{
    return static_cast<Choice>(pair >> (side * choiceBits));
}

/// The solutions in a basis that suits one colour: the taps on each of its sides depend on that side's choice
/// alone, and each pair of choices is exactly one solution.
struct Colour
{
    std::array<TapCount, 2> sides;
    /// From a pair to the argument of SolutionSpace::taps().
    LinearMap toPatterns;
    /// From a pair to the other colour's pair for the same solution.
    LinearMap toOther;
    /// Bit i of side 0's choice says whether the tap on cell i differs from the base solution's.
    std::vector<Cell> pivots;

    /// The taps on the whole board, as a function of the other side's choice.
    TapCount wholeBoardWith(int side, Choice choice, const Colour &other) const;
};

/// Both colours of a space that holds all quiet patterns. Gives none if a class has more dimensions than a
/// Choice has bits, or if the budget is spent.
std::vector<Colour> splitByColour(const SolutionSpace &space, const Budget &budget);

} // namespace flipwise::plus
