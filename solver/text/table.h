#pragma once

#include "solver/text/row_pattern.h"

/// What spreadsheets and programs put around the cells of a table.
namespace flipwise::text {

/// Turns lines such as "|---|:-:|" and "+--+--+" into gaps, unless they may be rows of dashes.
void dropRules(std::vector<Line> &lines);

/// Removes the labels of rows and columns. Labels are known by counting, as in "0, 1, 2", "V1, V2" or "A, B,
/// C".
ReadResult<void> dropLabels(const Source &source, std::vector<Line> &lines, int states);

} // namespace flipwise::text
