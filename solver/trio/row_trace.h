#pragma once

#include "solver/trio/crossing.h"

namespace flipwise::trio {

/// The way back over one row. `wrong` says, by level, which cells of the new row are to be left wrong. It
/// fills in the squares that do so most cheaply, by the old row's diagram, and changes `wrong` to the state
/// of the old row that they start from. Returns false if there are none.
bool traceRow(const Crossing &crossing, const Diagram &old, std::vector<bool> &wrong, SquarePlan &plan);

} // namespace flipwise::trio
