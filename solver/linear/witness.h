#pragma once

#include "solver/linear/system.h"

namespace flipwise::linear {

/// So many invariants are quick to work out on any board.
inline constexpr int mostInvariants = 128;

/// Small weights under which every move weighs nothing, and the missing advances do not. They must be
/// unsolvable.
Digits smallWitness(const System &system, const Digits &missing);

} // namespace flipwise::linear
