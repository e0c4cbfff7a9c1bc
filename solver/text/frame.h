#pragma once

#include "solver/text/line.h"

namespace flipwise::text {

/// The lines of the text, each with its role. Where literals, strings or fences of Markdown hold the boards,
/// the rows of a literal become lines, and all else is outside. Comments within a literal are blanked.
ReadResult<std::vector<Line>> framedLines(Source &source);

} // namespace flipwise::text
