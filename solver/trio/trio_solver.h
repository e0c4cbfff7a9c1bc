#pragma once

#include "solver/search.h"

namespace flipwise::trio {

/// Hands the search ever better plans and bounds for turning these cells off.
void solve(const Board &wrong, Search &search);

} // namespace flipwise::trio
