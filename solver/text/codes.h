#pragma once

#include "solver/text/board_text.h"
#include "solver/text/source.h"

/// Boards that are written as one word: share codes and Flip's game IDs.
namespace flipwise::text {

/// The text from its first code on. Empty if there is none.
Span fromFirstCode(Span text);

/// Reads the code that fromFirstCode() found. It may stand in a message, or be wrapped over lines.
ReadResult<BoardText> readCode(const Source &source, Span start, int longestSide);

// Each kind's reader takes the code alone, and gives its errors no position.

bool startsShareCode(Span text);
ReadResult<BoardText> readShareCode(Span code, int longestSide);

/// A game ID of Simon Tatham's Flip.
bool startsFlipId(Span text);
ReadResult<BoardText> readFlipId(Span id, int longestSide);

} // namespace flipwise::text
