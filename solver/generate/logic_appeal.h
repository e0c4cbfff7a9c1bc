#pragma once

#include "solver/reasons/inference.h"

namespace flipwise {

/// How pleasant a logic puzzle of this grade is to reason out by these steps: the higher, the better.
/// `known` is the puzzle at its start.
int appealOf(reasons::Knowledge known, const reasons::Chain &steps, int grade);

} // namespace flipwise
