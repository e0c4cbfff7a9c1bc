#pragma once

#include "solver/methods/failure.h"

/// The lines of `--json`. Each starts with the keys of its puzzle, so that it can be read again.
namespace flipwise::cli::json {

/// One more key for a line. The value is JSON already.
std::string member(std::string_view key, const std::string &value);
/// The puzzle and then these members, with a line end.
std::string line(const Puzzle &puzzle, const std::string &members = {});

std::string solved(const Puzzle &puzzle, std::span<const Move> moves, int lowerBound);
std::string unsolvable(const Puzzle &puzzle, const Witness &witness);
std::string gaveUp(const Puzzle &puzzle, const MethodFailure &failure);

} // namespace flipwise::cli::json
