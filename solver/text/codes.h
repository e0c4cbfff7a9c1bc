#pragma once

#include "solver/text/board_text.h"
#include "solver/text/source.h"

/// Puzzles that are written as one word: share codes, and the games of Simon Tatham's Flip.
namespace flipwise::text {

bool hasCodes(Span text);
/// Each code may stand in a message or a link, or be wrapped over lines.
std::vector<BoardText> readCodes(Span text, const ReadOptions &options);

// Each kind's reader takes the code alone, and gives its errors no position. Its puzzle may have a flaw.

bool startsShareCode(Span text);
ReadResult<Puzzle> readShareCode(Span code);

bool startsFlipId(Span text);
ReadResult<Puzzle> readFlipId(Span id);

bool startsFlipSave(Span text);
/// The position that the game has reached.
ReadResult<Puzzle> readFlipSave(Span save);

} // namespace flipwise::text
