#pragma once

#include "solver/linear/scan.h"
#include "solver/linear/transform.h"

/// The Plus solver counts taps with the general solver's transform and scan.
namespace flipwise::plus {

using linear::Choice;
using linear::choiceBits;
using linear::isOdd;
using linear::Pick;
using linear::scanCost;
using linear::ShareCallback;
using linear::TapCount;
using linear::threadsFor;
using linear::Transform;

} // namespace flipwise::plus
