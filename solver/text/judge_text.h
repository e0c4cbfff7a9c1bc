#pragma once

#include "solver/model/board.h"
#include "solver/model/move.h"
#include "solver/text/read_error.h"

#include <span>
#include <string_view>

/// The input and output of Codeforces problem 1439A2, "Binary Table".
namespace flipwise {

/// A count of tables, then for each a line with its size and its rows of digits.
ReadResult<std::vector<Board>> readJudgeTables(std::u32string_view text);

/// The number of these Trio moves, then a line with the three cells of each.
std::string writeJudgePlan(Size size, std::span<const Move> moves);

} // namespace flipwise
