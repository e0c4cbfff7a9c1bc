#pragma once

#include "solver/text/line.h"

namespace flipwise::text {

/// The part of a text that holds the board, when code or prose stands around it.
struct Frame
{
    enum class Kind {
        None,    ///< the whole text
        Literal, ///< between the outermost brackets of a literal
        Quoted,  ///< in a string, or in a fence of Markdown
    };

    Kind kind = Kind::None;
    Span inside;
    /// With the marks around it, and the name of a fence's language.
    Span whole;
};

/// Also blanks the comments within a literal.
ReadResult<Frame> findFrame(Source &source);

} // namespace flipwise::text
