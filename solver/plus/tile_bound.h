#pragma once

#include "solver/linear/coset.h"
#include "solver/plus/best_plan.h"
#include "solver/plus/chase.h"

namespace flipwise::plus {

/// Raises the bound with the general solver's tiles.
class TileBound
{
public:
    /// It does nothing on the largest boards, where cutting the tiles alone would take many seconds.
    TileBound(std::span<const Line> quietTopRows, BestPlan &best);

    void raise(linear::Bits effort) const;

private:
    BestPlan &m_best;
    std::optional<linear::Coset> m_solutions;
};

} // namespace flipwise::plus
