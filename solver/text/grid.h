#pragma once

#include "solver/text/board_text.h"
#include "solver/text/row_pattern.h"

namespace flipwise::text {

/// Refuses a line that is not a row of this pattern.
ReadResult<void> checkRow(const Source &source, const Line &row, const RowPattern &pattern);

/// Refuses a line around a board that may be one of its rows, or another board's.
ReadResult<void> checkOutside(const Source &source, std::span<const Line> lines,
                              const std::optional<RowPattern> &pattern = {});

/// Refuses anything but one rectangle of two symbols, within the limit.
ReadResult<Size> measureGrid(const Source &source, std::span<const Line> rows, const RowPattern &pattern,
                             int longestSide);

/// The rows must have passed measureGrid().
ReadResult<Board> lightGrid(std::span<const Line> rows, const RowPattern &pattern,
                            const std::optional<std::string> &lit);

} // namespace flipwise::text
