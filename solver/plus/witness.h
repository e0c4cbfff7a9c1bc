#pragma once

#include "solver/model/solution.h"
#include "solver/plus/chase.h"

namespace flipwise::plus {

/// A small quiet pattern that covers an odd number of the wrong cells of an unsolvable board.
Witness smallWitness(const Board &wrong, std::span<const Line> quietTopRows);

} // namespace flipwise::plus
