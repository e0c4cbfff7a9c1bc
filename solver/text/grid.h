#pragma once

#include "solver/text/board_text.h"
#include "solver/text/row_pattern.h"

namespace flipwise::text {

/// Refuses a line that is not a row of this pattern.
ReadResult<void> checkRow(const Source &source, const Line &row, const RowPattern &pattern);

/// Refuses a table with an empty field where other rows have a cell. Passing over its separators would
/// shift the cells after it.
ReadResult<void> checkColumns(const Source &source, std::span<const Line> rows);

/// Refuses anything but one rectangle of two symbols, within the limit.
ReadResult<Size> measureGrid(const Source &source, std::span<const Line> rows, const RowPattern &pattern, int longestSide);

/// The rows must have passed measureGrid().
ReadResult<Board> lightGrid(std::span<const Line> rows, const RowPattern &pattern, const std::optional<std::string> &lit);

} // namespace flipwise::text
