#pragma once

#include "solver/model/puzzle.h"

#include <stop_token>

namespace flipwise {

/// A solvable board that differs from the puzzle's in few cells, and in none if that is solvable. In each
/// part of the board with up to 128 invariants, it changes one cell or two whenever that is enough. It takes
/// about as long as surveyOf(), and is of no use after a stop.
Board nearestSolvable(const Puzzle &puzzle, const std::stop_token &stop = {});

} // namespace flipwise
