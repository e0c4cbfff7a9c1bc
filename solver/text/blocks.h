#pragma once

#include "solver/text/row_pattern.h"

namespace flipwise::text {

/// The lines of one board.
struct Block
{
    /// The words above it.
    std::vector<Line> heading;
    std::optional<Line> sizeLine;
    std::vector<Line> rows;
    /// Its one row is all the cells of a board of this size.
    std::optional<Size> flatSize;

    std::u32string title() const;
};

struct Layout
{
    /// One at least.
    std::vector<Block> blocks;
    /// The words below the last board.
    std::vector<Line> closing;
};

/// Tells rows from words and numbers, and finds where each board ends. Boards are parted by words, by a line
/// with a size, by gaps, or by the count at the top or the size that is given.
ReadResult<Layout> cutIntoBlocks(const Source &source, std::vector<Line> lines, const RowPattern &pattern,
                                 std::optional<Size> size);

} // namespace flipwise::text
