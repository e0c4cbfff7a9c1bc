#pragma once

#include "solver/model/puzzle.h"

#include <string>

namespace flipwise::bench {

/// Registers "NAME/vs:CP-SAT", where OR-Tools has 20 seconds to prove the fewest moves. If they are not
/// enough, the label says so, and the true ratio is higher than the one shown. The goal must not be
/// Goal::Same.
void addCpSat(const std::string &name, const Puzzle &puzzle);

} // namespace flipwise::bench
