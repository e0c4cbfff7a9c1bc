#pragma once

#include "solver/text/line.h"

namespace flipwise::text {

/// The part of a text that holds the board, when code or prose stands around it.
struct Frame
{
    enum class Kind {
        None,    ///< the whole text
        Literal, ///< between the outermost brackets of a literal
        Fence,   ///< between triple backticks or quotes
    };

    Kind kind = Kind::None;
    Span inside;
};

/// Also blanks the comments within a literal.
ReadResult<Frame> findFrame(Source &source);

} // namespace flipwise::text
