#pragma once

#include "solver/text/row_pattern.h"

/// What spreadsheets and programs put around the cells of a table, or leave out of it.
namespace flipwise::text {

/// Turns lines such as "|---|:-:|" and "+--+--+" into gaps, unless they may be rows of dashes.
void dropRules(std::vector<Line> &lines);

/// Removes the labels of rows and columns. Labels are known by counting, as in "0, 1, 2", "V1, V2" or "A, B,
/// C".
void dropLabels(std::vector<Line> &lines, int states);

/// Where no cell is dark, an empty field may be a dark cell, even in a row or column of its own.
ReadResult<void> checkBlankFields(const Source &source, std::span<const Line> lines,
                                  const RowPattern &pattern);

/// Refuses rows in which a blank may stand for a cell. Passing over it would shift the cells after it.
ReadResult<void> checkBlanks(const Source &source, std::span<const Line> rows);

} // namespace flipwise::text
