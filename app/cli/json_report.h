#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

/// The one line of `solve --json`.
namespace flipwise::cli::json {

std::string solved(const Puzzle &puzzle, std::span<const Move> moves, int lowerBound);
std::string unsolvable(const Puzzle &puzzle, const Witness &witness, bool isOtherGoalSolvable);
std::string gaveUp(const Puzzle &puzzle, std::string_view reason);

} // namespace flipwise::cli::json
