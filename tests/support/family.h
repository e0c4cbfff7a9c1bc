#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

namespace flipwise::test {

/// Any member of the family with this many states: its rule, wrap, holes, locks, goal and board are all drawn
/// at random, so it may be unsolvable. The size is at least 2×2.
Puzzle randomFamilyPuzzle(Size size, int states, Random &random);

/// Likewise, one with switches, with steps or with hexagons.
Puzzle randomWiredPuzzle(Size size, int states, Random &random);

/// The same puzzle on a board that can be solved: one of its targets, after random moves.
Puzzle madeSolvable(Puzzle puzzle, Random &random, int percentPlayed = 50);

/// The fewest moves, by a breadth-first search that keeps a byte for each of the states^cells boards.
std::optional<int> bruteForceMinimum(const Puzzle &puzzle);

} // namespace flipwise::test
