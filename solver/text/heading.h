#pragma once

#include "solver/text/board_text.h"
#include "solver/text/row_pattern.h"

namespace flipwise::text {

/// The lines that come before the rows of a board.
struct Heading
{
    std::vector<Line> words;
    /// Its size line, after a judge's count of tables if there is one.
    std::vector<Line> numbers;

    /// Moves the leading lines that are no rows into a heading.
    static Heading take(std::vector<Line> &lines, const RowPattern &pattern);

    std::string title() const;
    /// Refuses a judge's count of several tables.
    ReadResult<void> checkCount(const Source &source, const RowPattern &pattern) const;
    /// Refuses a size line that does not match the rows.
    ReadResult<void> checkSize(const Source &source, const RowPattern &pattern, Size size,
                               int longestSide) const;
};

/// Fills in what "rule=trio" or "goal: off" says anywhere in the text.
ReadResult<void> readSettings(const Source &source, Span text, BoardText &result);

} // namespace flipwise::text
