#pragma once

#include "solver/linear/system.h"

namespace flipwise::linear {

/// Small weights under which every move weighs nothing, and the missing advances do not. They must be
/// unsolvable.
Digits smallWitness(const System &system, const Digits &missing);

/// How many digits are not zero.
int supportOf(const Digits &digits);

} // namespace flipwise::linear
