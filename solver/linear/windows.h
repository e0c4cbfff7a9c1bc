#pragma once

#include "solver/linear/system.h"

/// Sweeps over one window of the board at a time, where the whole is too wide. They find plans, and prove
/// nothing. The equations must have no helpers.
namespace flipwise::linear {

/// A solution from scratch, strip by strip from the top. The missing advances must be solvable. It is
/// of no use once the budget is spent.
Digits draft(const System &system, Digits missing, std::size_t beam, const Budget &budget);

/// Leaves `counts` a solution that is no longer. Each round cuts the board in another way.
void polish(const Equations &equations, std::size_t beam, int round, const Budget &budget, Digits &counts);

} // namespace flipwise::linear
