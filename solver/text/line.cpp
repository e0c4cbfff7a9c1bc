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

bool startsWithTwoWords(Span text)
{
    const Span first = takeField(text);
    return !isBlank(text) && digitOfWord(first, true) != 0 && digitOfWord(takeField(text), true) != 0;
}

/// Two at least, as "0.0" alone is three cells.
bool isNumberList(Span text, bool keepsCommas)
{
    int count = 0;
    for (Span field; !(field = takeField(text, keepsCommas)).empty(); ++count) {
        if (!(isDigitNumber(field) || field == minusOne) || contains(field, ',') != keepsCommas)
            return false;
    }
    return count >= 2;
}

/// Calls visit(symbol, place) for each cell, and returns the number of fields.
int forEachCell(Span text, auto visit)
{
    // A spreadsheet with a decimal comma writes "1,0;0,0".
    const bool keepsCommas = containsAny(text, U";\t") && isNumberList(text, true);
    const bool hasNumbers = isNumberList(text, keepsCommas);
    const bool hasWords = startsWithTwoWords(text);
    int count = 0;
    for (Span field; !(field = takeField(text, keepsCommas)).empty(); ++count) {
        if (hasNumbers) {
            visit(field == minusOne ? minusOneSymbol.front() : field.front(), field);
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

bool isBlank(Span text)
{
    return std::ranges::all_of(text, isSeparator);
}

bool assigns(Span text)
{
    return contains(text, '=') || text.find(U"\":") != Span::npos;
}

Span takeField(Span &text, bool keepsCommas)
{
    const auto isInField = [keepsCommas](char32_t c) { return c == ',' ? keepsCommas : !isSeparator(c); };
    takeWhile(text, std::not_fn(isInField));
    return takeWhile(text, isInField);
}

char32_t digitOfWord(Span field, bool isAmongWords)
{
    constexpr std::array<std::string_view, 8> words{"false", "true", "off", "on", "no", "yes", "dark", "lit"};
    const std::size_t count = isAmongWords ? words.size() : 4;
    for (std::size_t index = 0; index < count && isLetter(field.front()); ++index) {
        if (isWord(field, words.at(index)))
            return index % 2 == 0 ? '0' : '1';
    }
    return 0;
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

bool Line::looksLikeCells() const
{
    const bool isRuler = contains(U"=-_~#*.", cells.front()) && consistsOf(cells, {cells.data(), 1});
    const bool isNumber = isDigits() && !consistsOf(cells, U"01");
    return width() >= 3 && isEven() && !isRuler && !isNumber;
}

bool Line::isCode() const
{
    return (assigns(text) || contains(text, '(')) && std::ranges::any_of(text, isLetter);
}

std::optional<Size> Line::asSize() const
{
    Span rest = text;
    takeWhile(rest, isSeparator);
    const std::optional<int> rows = takeNumber(rest);
    takeWhile(rest, isSeparator);
    const bool hasSign = takeOneOf(rest, U"xX×");
    takeWhile(rest, isSeparator);
    const std::optional<int> columns = takeNumber(rest);
    if (rows < 1 || columns == 0 || (hasSign && !columns) || !isBlank(rest))
        return std::nullopt;
    return Size{*rows, columns.value_or(*rows)};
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

void Line::checkWidth(int expected) const
{
    if (width() != expected)
        refuse(placeOf(expected), {.cause = Cause::RowLength, .found = width(), .expected = expected});
}

std::vector<Line> splitAt(Span text, Span cuts)
{
    std::vector<Line> lines;
    bool followsGap = false;
    for (Span rest = text; !rest.empty() && lines.size() < tooManyLines;) {
        const Span piece = takeUntil(rest, cuts);
        if (!isBlank(piece)) {
            Line &line = lines.emplace_back(piece);
            line.follows = followsGap ? Line::Break::Gap : Line::Break::None;
            line.isTuple = line.isPair() && (contains(piece, '(') || before(text, piece).ends_with('('));
        }
        followsGap = isBlank(piece);
    }
    return lines;
}

std::vector<Line> markedRows(Span text, Span cuts)
{
    for (const Span marks : {brackets, quotes, cuts}) {
        std::vector<Line> rows = containsAny(text, marks) ? splitAt(text, marks) : std::vector<Line>();
        // Marks around each cell, as in "[1][0]" or "1;0", part no rows.
        if (rows.size() > 1 && std::ranges::max_element(rows, {}, &Line::width)->width() > 1)
            return rows;
    }
    return {};
}

} // namespace flipwise::text
