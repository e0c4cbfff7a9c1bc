#pragma once

#include "solver/text/board_text.h"
#include "solver/text/source.h"

namespace flipwise::text {

/// Reads a board that is written out cell by cell: finds its frame, parts its heading from its rows, checks
/// both, and only then decides which cells are lit.
ReadResult<BoardText> readRows(Source &source, const ReadOptions &options);

} // namespace flipwise::text
