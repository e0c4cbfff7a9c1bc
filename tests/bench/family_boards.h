#pragma once

#include "solver/model/puzzle.h"

#include <string>

namespace flipwise::bench {

/// A scramble of a square board under rules with a name in family_boards.cpp, such as "3-states". The peers
/// take their boards from here too. By default each plan is as likely as any other.
Puzzle familyBoard(const std::string &rules, int side, std::optional<int> percentPlayed = std::nullopt);

/// As in "Family/3-states/17x17".
std::string familyName(const std::string &rules, int side);

} // namespace flipwise::bench
