#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/search.h"

namespace flipwise::trio {

/// Trio with two states and no wrap, towards one target. It may have holes and locks.
bool canSolve(const Puzzle &puzzle);

/// Hands the search ever better plans and bounds.
///
/// Holes and locks can make a first plan hard to find, or impossible. So if the search holds none and the
/// board is not a narrow one that can be solved, it returns at once and still holds none. Offer any plan, and
/// call again.
void solve(const Puzzle &puzzle, Search &search);

} // namespace flipwise::trio
