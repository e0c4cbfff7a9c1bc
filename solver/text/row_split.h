#pragma once

#include "solver/text/line.h"

namespace flipwise::text {

/// The rows between the outermost brackets of a literal, however they are spread over lines.
/// Where it is a list of boards, each board's first row has `followsGap`.
std::vector<Line> rowsOfLiteral(Span inside);

/// The rows of a board that is written in one line.
std::vector<Line> rowsOfLoneLine(Span line);

/// Drops the line of dashes under the head of a Markdown table.
void dropTableRule(std::vector<Line> &lines);

} // namespace flipwise::text
