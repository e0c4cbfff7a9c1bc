#pragma once

#include "solver/text/source.h"

#include <vector>

namespace flipwise::text {

inline constexpr Span digitsAndHole = U"_0123456789";
inline constexpr Span quotes = U"\"'`‘’‚“”„";
inline constexpr Span delimiters = U",;\t|";
inline constexpr Span openingBrackets = U"([{";
inline constexpr Span closingBrackets = U")]}";
inline constexpr Span brackets = U"([{)]}";
/// It is one cell, so that boards of 1 and -1 are not read as boards of '1' and '-'.
inline constexpr Span minusOne = U"-1";
inline constexpr Span minusOneSymbol = U"−";

/// Whether the character parts cells, and so never is one.
bool isSeparator(char32_t c);

/// Whether the text has no cells.
bool isBlank(Span text);

/// Whether the text has an "=", or a key of JSON.
bool assigns(Span text);

/// Removes the next field, a run of characters between separators, and returns it. Empty at the end.
Span takeField(Span &text, bool keepsCommas = false);

/// The digit that a field such as "true" or "off" stands for, or 0. Some words stand for one only among their
/// like, as "Dark" alone is a title.
char32_t digitOfWord(Span field, bool isAmongWords);

/// A line of text, or one row of a literal, seen as if it were cells.
struct Line
{
    enum class Role : std::uint8_t {
        Plain,   ///< a row or words, as its look decides
        Row,     ///< in a literal
        Outside, ///< code or prose around the literals or quotes that hold the boards
        Setting,
        GoalHeading, ///< a setting that ends like "Goal:", so the rows under it are a picture
    };
    /// What parts it from the line before.
    enum class Break : std::uint8_t { None, Gap, Board };

    /// From its first character to its last, separators included.
    Span text;
    /// One symbol for each cell. "true", "on" and "1.0" are the one symbol '1'.
    std::u32string cells;
    int fieldCount = 0;
    Role role = Role::Plain;
    Break follows = Break::None;
    /// It is a pair in round brackets.
    bool isTuple = false;

    explicit Line(Span span);

    int width() const { return static_cast<int>(cells.size()); }
    bool isSetting() const { return role == Role::Setting || role == Role::GoalHeading; }
    bool isDigits() const { return consistsOf(cells, digitsAndHole); }
    /// Whether it is digits, or has two symbols at most beside holes, as a row must.
    bool isEven() const;
    /// Whether it would pass for a row of some board. A ruler such as "=====" does not.
    bool looksLikeCells() const;
    /// Whether it has a name, and assigns or calls.
    bool isCode() const;
    bool isPair() const { return fieldCount == 2 && isDigits(); }
    /// The size in a line such as "5", "4 5" or "4x5".
    std::optional<Size> asSize() const;
    /// Where the cell stands. Past the last cell, the place just after it.
    Span placeOf(int cell) const;
    /// Refuses any other width.
    void checkWidth(int expected) const;
};

/// No text that a reader takes has as many lines with cells, so it stops there.
inline constexpr std::size_t tooManyLines = 500'000;

/// The pieces between any of these characters that hold cells; tooManyLines at most.
std::vector<Line> splitAt(Span text, Span cuts);

inline std::vector<Line> linesOf(Span text)
{
    return splitAt(text, U"\n");
}

/// The rows that brackets or quotes mark out, or else these characters. None unless there are two or more.
std::vector<Line> markedRows(Span text, Span cuts);

} // namespace flipwise::text
