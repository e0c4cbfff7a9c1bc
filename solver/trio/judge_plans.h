#pragma once

#include "solver/model/board.h"
#include "solver/model/solution.h"

#include <chrono>
#include <span>

namespace flipwise::trio {

/// For each table, a Trio plan that turns it dark. Tables must be 2×2 or larger.
///
/// A table with a side of at most 14 gets a shortest plan, and any other a good one, however short the time
/// is: for a judge's 20,000 cells that is a small part of it. The rest goes into shortening the good ones.
std::vector<Plan> judgePlans(std::span<const Board> tables,
                             std::chrono::milliseconds time = std::chrono::milliseconds(400));

} // namespace flipwise::trio
