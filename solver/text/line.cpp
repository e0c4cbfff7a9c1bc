#include "solver/text/line.h"

#include <algorithm>

namespace flipwise::text {

namespace {

/// Joiners, variation selectors and the keycap only change how the character before them is drawn. Box
/// drawings are the lines of a table.
bool isDecoration(char32_t c)
{
    return c == invisible || c == 0x200D || c == 0x20E3 || (c >= 0xFE00 && c <= 0xFE0F)
           || (c >= U'─' && c <= U'╰');
}

/// A digit as NumPy and spreadsheets write it: "1", "1.", "1.0", "1,0" or "1.000e+00".
bool isDigitNumber(Span field)
{
    const auto isZero = [](char32_t c) { return c == '0'; };
    if (!takeOneOf(field, digitsAndHole))
        return false;
    if (field.starts_with('.') || field.starts_with(U",0")) {
        field.remove_prefix(1);
        takeWhile(field, isZero);
    }
    if (takeOneOf(field, U"eE") && (!takeOneOf(field, U"+-") || takeWhile(field, isZero).empty()))
        return false;
    return field.empty();
}

/// The digit that a word such as "true" or "off" stands for, or 0. Some words stand for one only among their
/// like, as "Dark" alone is a title.
char32_t digitOfWord(Span field, bool isAmongWords)
{
    constexpr std::array<std::string_view, 8> words{"false", "true", "off", "on", "no", "yes", "dark", "lit"};
    for (std::size_t index = 0; index < (isAmongWords ? words.size() : 4) && isLetter(field.front());
         ++index) {
        if (isWord(field, words.at(index)))
            return index % 2 == 0 ? '0' : '1';
    }
    return 0;
}

bool startsWithTwoWords(Span text)
{
    const Span first = takeField(text);
    const Span second = takeField(text);
    return !second.empty() && digitOfWord(first, true) != 0 && digitOfWord(second, true) != 0;
}

/// Boards of 1 and -1 must not be read as boards of '1' and '-'.
constexpr Span minusOne = U"-1";

/// A spreadsheet with a decimal comma writes "1,0;0,0". A comma is part of a field only in such a line.
Span takeCommaNumber(Span &text)
{
    takeWhile(text, [](char32_t c) { return c != ',' && isSeparator(c); });
    return takeWhile(text, [](char32_t c) { return c == ',' || !isSeparator(c); });
}

using FieldTaker = Span (*)(Span &);

/// Two at least, as "0.0" alone is three cells.
bool isNumberList(Span text, FieldTaker take)
{
    int count = 0;
    for (Span field = take(text); !field.empty(); field = take(text), ++count) {
        if (!(isDigitNumber(field) || field == minusOne)
            || (take == takeCommaNumber && !contains(field, ',')))
            return false;
    }
    return count >= 2;
}

/// Calls visit(symbol, place) for each cell, and returns the number of fields.
int forEachCell(Span text, auto visit)
{
    const bool hasDecimalCommas =
        text.find_first_of(U";\t") != Span::npos && isNumberList(text, takeCommaNumber);
    const FieldTaker take = hasDecimalCommas ? takeCommaNumber : takeField;
    const bool hasNumbers = isNumberList(text, take);
    const bool hasWords = startsWithTwoWords(text);
    int count = 0;
    for (Span field = take(text); !field.empty(); field = take(text), ++count) {
        if (hasNumbers) {
            visit(field == minusOne ? U'−' : field.front(), field);
        } else if (const char32_t digit = digitOfWord(field, hasWords)) {
            visit(digit, field);
        } else {
            for (std::size_t index = 0; index < field.size(); ++index)
                visit(field[index], field.substr(index, 1));
        }
    }
    return count;
}

} // namespace

bool isSeparator(char32_t c)
{
    static constexpr auto asciiSeparators = [] {
        std::array<bool, 128> table{};
        for (std::size_t code = 0; code < table.size(); ++code) {
            const auto ascii = static_cast<char32_t>(code);
            table.at(code) =
                contains(U" \t\n,;|/", ascii) || contains(quotes, ascii) || contains(brackets, ascii);
        }
        return table;
    }();
    return c < asciiSeparators.size() ? asciiSeparators[c] : isDecoration(c) || contains(quotes, c);
}

Span takeField(Span &text)
{
    takeWhile(text, isSeparator);
    return takeWhile(text, [](char32_t c) { return !isSeparator(c); });
}

Line::Line(Span span) : text(span)
{
    fieldCount = forEachCell(text, [this](char32_t symbol, Span) { cells += symbol; });
}

bool Line::isEven() const
{
    std::u32string symbols = U"_";
    for (std::size_t at = 0; (at = cells.find_first_not_of(symbols, at)) != Span::npos && symbols.size() < 4;)
        symbols += cells[at];
    return symbols.size() < 4 || isDigits();
}

Span Line::placeOf(int cell) const
{
    Span found = text.substr(0, 0);
    int index = 0;
    forEachCell(text, [&](char32_t, Span place) {
        if (index <= cell)
            found = index == cell ? place : place.substr(place.size());
        ++index;
    });
    return found;
}

std::vector<Line> splitAt(Span text, Span cuts)
{
    std::vector<Line> lines;
    bool followsGap = false;
    while (!text.empty() && lines.size() < tooManyLines) {
        const Span piece = takeWhile(text, [cuts](char32_t c) { return !contains(cuts, c); });
        takeOneOf(text, cuts);
        const bool isGap = std::ranges::all_of(piece, isSeparator);
        if (!isGap)
            lines.emplace_back(piece).follows = followsGap ? Line::Break::Gap : Line::Break::None;
        followsGap = isGap;
    }
    return lines;
}

std::vector<Line> markedRows(Span text, Span cuts)
{
    for (const Span marks : {brackets, quotes, cuts}) {
        if (text.find_first_of(marks) == Span::npos)
            continue;
        // Marks around each cell, as in "[1][0]" or "1;0", part no rows.
        std::vector<Line> rows = splitAt(text, marks);
        if (rows.size() < 2 || std::ranges::all_of(rows, [](const Line &row) { return row.width() == 1; }))
            continue;
        for (Line &row : rows)
            row.follows = Line::Break::None;
        return rows;
    }
    return {};
}

} // namespace flipwise::text
