#pragma once

#include "solver/search/budget.h"
#include "solver/search/random.h"
#include "solver/trio/field.h"

namespace flipwise::trio {

/// Cuts the plan into strips of this width, first one way and then the other, and replaces each strip by a
/// shortest one with the same effect. The cuts and the choice among equals are random, so repeating it goes
/// on finding more. The plan stays a plan, and never grows, wherever the budget runs out.
void polish(SquarePlan &plan, const Field &field, int width, Random &random, const Budget &budget);

} // namespace flipwise::trio
