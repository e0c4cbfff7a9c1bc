#pragma once

#include "solver/text/row_pattern.h"

/// Empty fields and spaces that may stand for cells. What they mean cannot be told, so they are refused.
namespace flipwise::text {

/// Where no cell is dark, an empty field may be a dark cell, even in a row or column of its own.
ReadResult<void> checkBlankFields(const Source &source, std::span<const Line> lines,
                                  const RowPattern &pattern);

/// In any board, passing over such a blank would shift the cells after it.
ReadResult<void> checkBlanks(const Source &source, std::span<const Line> rows);

} // namespace flipwise::text
