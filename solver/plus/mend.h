#pragma once

#include "solver/plus/chase.h"

namespace flipwise::plus {

/// Few cells whose change makes an unsolvable board solvable, given the covers of a whole basis of quiet
/// patterns. If one or two are enough it finds them, and on small boards three.
std::vector<Cell> cellsToMend(const Board &wrong, std::span<const Cover> covers);

} // namespace flipwise::plus
