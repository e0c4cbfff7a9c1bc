#pragma once

#include "solver/methods/failure.h"

/// The one line of `solve --json`.
namespace flipwise::cli::json {

std::string solved(const Puzzle &puzzle, std::span<const Move> moves, int lowerBound);
std::string unsolvable(const Puzzle &puzzle, const Witness &witness);
std::string gaveUp(const Puzzle &puzzle, const MethodFailure &failure);

} // namespace flipwise::cli::json
