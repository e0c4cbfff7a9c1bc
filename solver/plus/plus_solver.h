#pragma once

#include "solver/search/search.h"

namespace flipwise::plus {

/// Hands the search ever better plans and bounds for turning these cells off, or returns why there is no
/// plan.
std::optional<Witness> solve(const Board &wrong, Search &search);

} // namespace flipwise::plus
