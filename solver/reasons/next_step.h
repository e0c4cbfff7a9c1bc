#pragma once

#include "solver/reasons/inference.h"
#include "solver/search/budget.h"

/// Short chains, in which every step but the last one skips. Both functions leave `known` as it was, and
/// return an empty chain where they find none.
namespace flipwise::reasons {

/// Ends by playing a move: of those equally easy, the one nearest to the cell.
Chain chainToNextMove(Knowledge &known, Cell focus, const Budget &budget);

/// Ends by settling this open move.
Chain chainToSettle(Knowledge &known, int move, const Budget &budget);

} // namespace flipwise::reasons
