#pragma once

#include "solver/text/board_text.h"
#include "solver/text/source.h"

/// Boards that are written as one word. Readers take it without spaces, and leave errors unplaced.
namespace flipwise::text {

bool startsShareCode(Span text);
ReadResult<BoardText> readShareCode(Span code, int longestSide);

/// A game ID of Simon Tatham's Flip.
bool startsFlipId(Span text);
ReadResult<BoardText> readFlipId(Span id, int longestSide);

} // namespace flipwise::text
