#pragma once

#include "solver/search/budget.h"
#include "solver/search/random.h"
#include "solver/trio/profile_step.h"

namespace flipwise::trio {

/// Strips of this width are polished in about the time that it takes to read them.
inline constexpr int roughWidth = 8;

/// The memory that shortestPlan() takes on a board of this size.
std::size_t profileBytes(Size size);

/// Whether shortestPlan() is sure to be right about a field that has a plan of this length. Costs stop at the
/// largest byte, so a barred move looks no dearer than a plan that long.
inline bool isWithinProfile(const Field &field, int moveCount)
{
    return !field.hasBars() || moveCount < int{barred};
}

/// The profile programme: a shortest plan, in time that doubles with each column. The seed chooses among
/// equals. Nothing if the budget runs out, or if it finds no way round the field's bars.
std::optional<SquarePlan> shortestPlan(const Field &field, const Budget &budget, std::uint64_t seed = 0);

/// Cuts the plan into strips of this width, first one way and then the other, and replaces each strip by a
/// shortest one with the same effect. The cuts and the choice among equals are random, so repeating it goes
/// on finding more. The plan stays a plan, and never grows, wherever time or memory runs out.
void polish(SquarePlan &plan, const Field &field, int width, Random &random, const Budget &budget);

} // namespace flipwise::trio
