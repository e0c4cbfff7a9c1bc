#pragma once

#include "solver/model/solution.h"

namespace flipwise {

/// What is proved about the length of the shortest finish from one position.
struct Distance
{
    int atLeast = 0;
    int atMost = 0;

    static Distance of(const Solution &solution) { return {solution.lowerBound, solution.count()}; }
};

enum class Verdict { Closer, Wasted, Unproved };

/// A move brings the finish closer by one, or else it is wasted. A wasted move may leave the finish as far
/// away as it was.
constexpr Verdict judgeMove(Distance before, Distance after)
{
    if (after.atMost < before.atLeast)
        return Verdict::Closer;
    return after.atLeast >= before.atMost ? Verdict::Wasted : Verdict::Unproved;
}

} // namespace flipwise
