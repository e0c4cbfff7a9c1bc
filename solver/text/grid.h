#pragma once

#include "solver/text/blocks.h"
#include "solver/text/board_text.h"

namespace flipwise::text {

/// Checks the rows of a block, and gives each cell its state.
ReadResult<Board> readGrid(const Source &source, const Block &block, const RowPattern &pattern,
                           const PuzzleSettings &settings, const ReadOptions &options);

} // namespace flipwise::text
