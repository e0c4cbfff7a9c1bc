#pragma once

#include "solver/methods/failure.h"
#include "solver/reasons/reason_step.h"

#include <QString>

/// The lines of `--json`. Each starts with the keys of its puzzle, so that it can be read again.
namespace flipwise::cli::json {

/// One more key for a line. The value is JSON already.
std::string member(std::string_view key, const std::string &value);
/// The puzzle and then these members, with a line end. An empty title is left out.
std::string line(const Puzzle &puzzle, const std::string &members, const QString &title = {});

// Members.

std::string solved(const Puzzle &puzzle, std::span<const Move> moves, int lowerBound);
std::string steps(const Puzzle &puzzle, const std::vector<ReasonStep> &reasoning);
std::string unsolvable(const Puzzle &puzzle, const Witness &witness);
std::string gaveUp(const MethodFailure &failure);

} // namespace flipwise::cli::json
