#pragma once

#include "solver/plus/chase.h"
#include "solver/search/budget.h"

#include <array>

namespace flipwise::plus {

/// A cell with few wrong cells around it, which a short plan is unlikely to tap.
struct CalmCell
{
    Cell cell;
    /// Bit i says whether quiet pattern i covers it.
    Line cover;
};

/// By colour and side.
using CalmCells = std::array<std::array<std::vector<CalmCell>, 2>, 2>;

/// For each class, its calmest cells in order, and then its first row, so that their covers span the class.
/// The result is of no use if the budget is spent on return.
CalmCells calmCells(const Board &wrong, std::span<const Line> quietTopRows, const Budget &budget);

} // namespace flipwise::plus
