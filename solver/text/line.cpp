#include "solver/text/reader.h"

#include <cstdint>

namespace flipwise::text {

namespace {

char32_t plainForm(char32_t c)
{
    if ((c >= ' ' && c <= '~') || c == '\t')
        return c;
    if (contains(U"\n\r\v\f\u0085\u2028\u2029", c))
        return '\n';
    if (c < 0xA0)
        return U'\uFFFD';
    const bool steersDirection = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (steersDirection || contains(U"\u200B\u200E\u200F\u2060\uFEFF", c))
        return invisible;
    if ((c >= 0x2000 && c <= 0x200A) || contains(U"\u00A0\u202F\u205F\u3000", c))
        return ' ';
    return c >= U'！' && c <= U'～' ? c - U'！' + '!' : c;
}

/// The digit of a word such as "true" or "off", or 0. Some count only among their like: "Dark" is a title.
char32_t digitOfWord(Span field, bool isAmongWords)
{
    if (field.empty() || isDigit(field.front()))
        return 0;
    if (isAmong(field, U"true wahr verdadero") || (isAmongWords && isAmong(field, U"on yes lit 真")))
        return '1';
    return isAmong(field, U"false falsch falso") || (isAmongWords && isAmong(field, U"off no dark 假")) ? '0'
                                                                                                        : 0;
}

/// A cell as NumPy and spreadsheets write it: "1", "-1", "1.", "1.0", "1,0" or "1.000e+00".
bool isCellNumber(Span field)
{
    const auto isZero = [](char32_t c) { return c == '0'; };
    if (!takeOneOf(field, U"0123456789_"))
        return field == U"-1";
    if (field.starts_with('.') || field.starts_with(U",0"))
        takeWhile(field = field.substr(1), isZero);
    if (takeOneOf(field, U"eE") && (!takeOneOf(field, U"+-") || takeWhile(field, isZero).empty()))
        return false;
    return field.empty();
}

/// Two at least, as "0.0" alone is three cells.
bool isNumberList(Span text, bool keepsCommas)
{
    int count = 0;
    for (Span field; !(field = takeField(text, keepsCommas)).empty(); ++count) {
        if (!isCellNumber(field) || contains(field, ',') != keepsCommas)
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
    Span start = text;
    const bool hasWords =
        digitOfWord(takeField(start), true) != 0 && digitOfWord(takeField(start), true) != 0;
    int count = 0;
    for (Span field; !(field = takeField(text, keepsCommas)).empty(); ++count) {
        if (hasNumbers) {
            visit(field == U"-1" ? U'−' : field.front(), field);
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
    if (c < 0x80)
        return !isDigit(c) && contains(U" ,\n\t;|/\"'`([{)]}", c);
    // Joiners, variation selectors and the keycap only change how the character before them is drawn.
    const bool isDecoration = c == invisible || c == 0x200D || c == 0x20E3 || (c >= 0xFE00 && c <= 0xFE0F);
    return isDecoration || (c >= U'─' && c <= U'╰') || contains(quotes, c);
}

bool isBlank(Span text)
{
    return std::ranges::all_of(text, isSeparator);
}

bool isAmong(Span word, Span words)
{
    while (!words.empty()) {
        if (std::ranges::equal(word, takeUntil(words, U" "), {}, toLower))
            return true;
    }
    return false;
}

Span before(Span whole, Span part)
{
    return whole.substr(0, part.data() - whole.data());
}

Span after(Span whole, Span part)
{
    return whole.substr(before(whole, part).size() + part.size());
}

Span takeUntil(Span &text, Span ends)
{
    const Span taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

bool takeOneOf(Span &text, Span characters)
{
    const bool found = !text.empty() && contains(characters, text.front());
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::optional<int> takeNumber(Span &text)
{
    const Span number = takeWhile(text, isDigit);
    std::int64_t value = 0;
    for (const char32_t digit : number)
        value = std::min<std::int64_t>(value * 10 + (digit - '0'), 1'000'000'000);
    return number.empty() ? std::nullopt : std::optional(static_cast<int>(value));
}

Span takeField(Span &text, bool keepsCommas)
{
    const auto isInField = [keepsCommas](char32_t c) { return c == ',' ? keepsCommas : !isSeparator(c); };
    takeWhile(text, std::not_fn(isInField));
    return takeWhile(text, isInField);
}

std::optional<Size> sizeIn(Span text)
{
    takeWhile(text, isSeparator);
    const int rows = text.starts_with('0') ? 0 : takeNumber(text).value_or(0);
    takeWhile(text, isSeparator);
    const bool hasSign = takeOneOf(text, U"xX×");
    takeWhile(text, isSeparator);
    const std::optional<int> columns = takeNumber(text);
    if (rows == 0 || columns == 0 || (hasSign && !columns) || !isBlank(text))
        return std::nullopt;
    return Size{rows, columns.value_or(rows)};
}

std::u32string excerpt(Span text)
{
    constexpr std::size_t longest = 80;
    std::u32string start(text.substr(0, longest));
    std::erase(start, invisible);
    std::ranges::replace_if(start, [](char32_t c) { return c < ' '; }, U' ');
    return text.size() > longest ? start + U'…' : start;
}

std::u32string plainText(Span text)
{
    std::u32string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::size_t last = text.starts_with(U"\x1B[") ? text.find_first_not_of(U"0123456789;", 2) : 0;
        const bool isColourCode = last > 0 && last != Span::npos && text[last] == 'm';
        if (isColourCode)
            plain.append(last + 1, invisible);
        else if (!text.starts_with(U"\r\n"))
            plain += plainForm(text.front());
        text.remove_prefix(isColourCode ? last + 1 : 1);
    }
    return plain;
}

ReadError Refusal::placedIn(Span text) const
{
    ReadError placed = error;
    if (place.data() != nullptr) {
        const Span earlier = before(text, place);
        placed.position = {static_cast<int>(std::ranges::count(earlier, U'\n')) + 1,
                           static_cast<int>(earlier.size() - earlier.rfind('\n'))};
    }
    return placed;
}

void refuse(Span place, ReadError error)
{
    throw Refusal{place, std::move(error)};
}

Line::Line(Span span, Role as) : text(span), role(as)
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
    const bool isRuler = consistsOf(cells, cells.substr(0, 1)) && containsAny(cells, U"=-_~#*.");
    return width() >= 3 && isEven() && !isRuler && (!isDigits() || consistsOf(cells, U"01"));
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

Lines splitAt(Span text, Span cuts, Line::Role role)
{
    constexpr std::size_t mostLines = 500'000;
    Lines lines;
    bool followsGap = false;
    for (Span rest = text; !rest.empty();) {
        const Span piece = takeUntil(rest, cuts);
        if (!isBlank(piece)) {
            Line &line = lines.emplace_back(piece, role);
            line.follows = followsGap ? Line::Break::Gap : Line::Break::None;
            line.isTuple = contains(piece, '(') || before(text, piece).ends_with('(');
        }
        followsGap = isBlank(piece);
        if (lines.size() > mostLines)
            refuse({}, {.cause = Cause::TooLarge, .expected = maxSide});
    }
    return lines;
}

Lines markedRows(Span text, Span cuts)
{
    for (const Span marks : {brackets, quotes, cuts}) {
        Lines rows = containsAny(text, marks) ? splitAt(text, marks, Line::Role::Row) : Lines();
        // Marks around each cell, as in "[1][0]" or "1;0", part no rows.
        if (rows.size() > 1 && std::ranges::max_element(rows, {}, &Line::width)->width() > 1)
            return rows;
    }
    return {};
}

} // namespace flipwise::text
