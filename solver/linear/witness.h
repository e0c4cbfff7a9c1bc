#pragma once

#include "solver/linear/system.h"

namespace flipwise::linear {

/// So many invariants are quick to work out on any board.
inline constexpr int mostInvariants = 128;

/// Small weights under which every move weighs nothing, and the missing advances do not. They must be
/// unsolvable. It is of no use once the budget is spent.
Digits smallWitness(const System &system, const Digits &missing, const Budget &budget);

} // namespace flipwise::linear
