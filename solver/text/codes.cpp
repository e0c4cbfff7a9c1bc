#include "solver/text/codes.h"

#include "solver/text/line.h"

#include <algorithm>
#include <utility>

namespace flipwise::text {

namespace {

/// A sentence's punctuation and a chat's markup end a code.
bool isInCode(char32_t c)
{
    return c == ',' || (!isSeparator(c) && !contains(U".!?*_<>&", c));
}

Span takeCode(Span &text)
{
    const Span word = takeWhile(text, isInCode);
    return word.substr(0, word.find_last_not_of(',') + 1);
}

/// Empty if there is no code.
Span fromFirstCode(Span text)
{
    while (!text.empty() && !startsShareCode(text) && !startsFlipId(text) && !startsFlipSave(text)) {
        takeWhile(text, isInWord);
        takeWhile(text, std::not_fn(isInWord));
    }
    return text;
}

/// Reads the code that the text starts with, and removes it.
ReadResult<Puzzle> takePuzzle(Span &text)
{
    const Span whole = text;
    if (startsFlipSave(whole))
        return readFlipSave(std::exchange(text, text.substr(text.size())));
    const auto read = startsShareCode(whole) ? readShareCode : readFlipId;
    if (ReadResult<Puzzle> puzzle = read(takeCode(text)))
        return puzzle;
    text = fromFirstCode(text);
    std::u32string unwrapped;
    std::ranges::copy_if(before(whole, text), std::back_inserter(unwrapped), isInCode);
    return read(unwrapped);
}

} // namespace

bool hasCodes(Span text)
{
    return !fromFirstCode(text).empty();
}

std::vector<BoardText> readCodes(Span text, const ReadOptions &options)
{
    std::vector<BoardText> boards;
    while (true) {
        const Span code = fromFirstCode(text);
        for (const Line &line : linesOf(before(text, code))) {
            if (line.looksLikeCells() && !line.isCode())
                refuse(line.placeOf(0), {Cause::RowOutside});
        }
        text = code;
        if (text.empty())
            return boards;
        if (boards.size() == maxBoardsInText)
            refuse({}, {.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
        Puzzle puzzle = valueOrRefuse(code, options.chosen.applyTo(valueOrRefuse(code, takePuzzle(text))));
        if (std::max(puzzle.size().rows, puzzle.size().columns) > options.longestSide)
            refuse(code, {.cause = Cause::TooLarge, .expected = options.longestSide});
        boards.push_back({std::move(puzzle)});
    }
}

} // namespace flipwise::text
