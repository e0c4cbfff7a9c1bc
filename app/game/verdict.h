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

/// Every move changes the shortest finish by exactly one, as all plans for a board share one parity. So a
/// move that does not bring it closer costs two.
constexpr Verdict judgeMove(Distance before, Distance after)
{
    if (after.atMost <= before.atLeast)
        return Verdict::Closer;
    return after.atLeast >= before.atMost ? Verdict::Wasted : Verdict::Unproved;
}

} // namespace flipwise
