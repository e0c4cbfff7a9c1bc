#pragma once

#include "solver/text/source.h"

#include <vector>

namespace flipwise::text {

inline constexpr Span quotes = U"\"'`‘’‚“”„";
inline constexpr Span openingBrackets = U"([{";
inline constexpr Span closingBrackets = U")]}";
inline constexpr Span brackets = U"([{)]}";

/// Whether the character parts cells, and so never is one.
bool isSeparator(char32_t c);

/// Removes the next field, a run of characters between separators, and returns it. Empty at the end.
Span takeField(Span &text);

/// A line of text, or one row of a literal, seen as if it were cells.
struct Line
{
    /// From its first character to its last, separators included.
    Span text;
    /// One symbol for each cell. "true" and "1.0" are the one symbol '1'.
    std::u32string cells;
    int fieldCount = 0;
    /// Whether a line without cells comes just before it.
    bool followsGap = false;

    explicit Line(Span span);

    int width() const { return static_cast<int>(cells.size()); }
    /// Whether it has two different symbols at most, as a row must.
    bool isTwoTone() const;
    /// Where the cell stands. Past the last cell, the place just after it.
    Span placeOf(int cell) const;
};

/// No text that a reader takes has as many lines with cells, so it stops there.
inline constexpr std::size_t tooManyLines = 20'000;

/// The pieces between any of these characters that hold cells; tooManyLines at most.
std::vector<Line> splitAt(Span text, Span cuts);

inline std::vector<Line> linesOf(Span text)
{
    return splitAt(text, U"\n");
}

} // namespace flipwise::text
