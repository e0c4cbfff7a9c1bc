#include "solver/text/codes.h"

#include "solver/text/grid.h"

#include <algorithm>
#include <functional>

namespace flipwise::text {

namespace {

/// A sentence's punctuation and a chat's markup end a code.
bool isInCode(char32_t c)
{
    return c == ',' || (!isSeparator(c) && !contains(U".!?*_<>", c));
}

Span takeCode(Span &text)
{
    const Span word = takeWhile(text, isInCode);
    return word.substr(0, word.find_last_not_of(',') + 1);
}

int countCodes(Span text)
{
    int count = 0;
    for (text = fromFirstCode(text); !text.empty(); text = fromFirstCode(text), ++count)
        takeCode(text);
    return count;
}

} // namespace

Span fromFirstCode(Span text)
{
    const auto isInWord = [](char32_t c) { return isLetter(c) || isDigit(c); };
    while (!text.empty() && !startsShareCode(text) && !startsFlipId(text)) {
        takeWhile(text, isInWord);
        takeWhile(text, std::not_fn(isInWord));
    }
    return text;
}

ReadResult<BoardText> readCode(const Source &source, Span start, int longestSide)
{
    const auto read = startsShareCode(start) ? readShareCode : readFlipId;
    Span rest = start;
    ReadResult<BoardText> result = read(takeCode(rest), longestSide);
    if (const int others = countCodes(rest); others > 0)
        return source.refuse(fromFirstCode(rest), {.cause = Cause::SeveralBoards, .found = others + 1});

    if (!result) {
        std::u32string unwrapped;
        std::ranges::copy_if(start, std::back_inserter(unwrapped), isInCode);
        result = read(unwrapped, longestSide);
        rest.remove_prefix(rest.size());
    }
    if (!result)
        return source.refuse(start, result.error());
    return checkOutside(source, linesOf(before(source.all(), start)))
        .and_then([&] { return checkOutside(source, linesOf(rest)); })
        .and_then([&] { return std::move(result); });
}

} // namespace flipwise::text
