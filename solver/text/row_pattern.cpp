#include "solver/text/row_pattern.h"

#include <algorithm>

namespace flipwise::text {

namespace {

using Lines = std::vector<std::reference_wrapper<const Line>>;

/// The even lines, or failing that the last line, which may be a row with a fault. A size such as "2 2" may
/// be as wide as the rows under it, and has no say.
Lines possibleRows(std::span<const Line> lines, Span lit)
{
    const std::u32string knownSymbols = std::u32string(U"01").append(lit);
    Lines even;
    Lines last;
    for (const Line &line : lines) {
        if (line.role != Line::Role::Plain && line.role != Line::Role::Row)
            continue;
        const bool isSize = !consistsOf(line.cells, knownSymbols) && line.asSize() && &line != &lines.back()
                            && (line.fieldCount == line.width() || !line.isDigits());
        if (line.isEven() && !isSize)
            even.emplace_back(line);
        last = {line};
    }
    return even.empty() ? last : even;
}

/// All symbols, the more frequent first. None unless digits, or two symbols, make up two thirds of the cells.
std::u32string symbolsOf(const Lines &rows)
{
    std::map<char32_t, int> counts;
    for (const Line &row : rows) {
        for (const char32_t symbol : row.cells)
            ++counts[symbol];
    }
    std::u32string symbols;
    for (const auto &[symbol, count] : counts)
        symbols += symbol;
    // Holes come last, so that they are a state only where there is no second one.
    std::ranges::sort(symbols, {},
                      [&](char32_t symbol) { return std::tuple(symbol == '_', -counts[symbol], symbol); });
    std::erase(symbols, unreadable);

    int covered = 0;
    int total = 0;
    for (const auto &[symbol, count] : counts) {
        covered += symbols.find(symbol) < 2 || contains(digitsAndHole, symbol) ? count : 0;
        total += count;
    }
    return covered * 3 < total * 2 ? std::u32string() : symbols;
}

std::u32string straysOf(const Line &line, const RowPattern &pattern)
{
    std::u32string strays = line.cells;
    std::erase_if(strays, [&](char32_t symbol) { return contains(pattern.alphabet, symbol); });
    return strays;
}

/// "first row: 10110", or "n/a,0,1,1,0"; but not "Level 1".
bool isRowAmongWords(const Line &line, const RowPattern &pattern)
{
    const bool isPacked = pattern.typical.fieldCount == 1;
    Span typical = pattern.typical.text;
    const bool hasWords = digitOfWord(takeField(typical), true) != 0;
    const Span separator = takeWhile(typical, isSeparator);
    int cells = 0;
    for (Span rest = line.text; !isBlank(rest);) {
        const Line field(takeField(rest));
        if (isPacked && pattern.width() >= 3 && pattern.isRow(field))
            return true;
        const bool isNumber = field.text.size() > 2 && isDigit(field.text[0]) && field.text[1] == '.';
        if ((field.width() == 1 && !pattern.hasStray(field)) || isNumber
            || (hasWords && digitOfWord(field.text, true) != 0))
            ++cells;
    }
    const bool isPartedAlike = line.text.find(separator) != Span::npos;
    return !isPacked && (cells * 2 > pattern.width() || (cells * 2 == pattern.width() && isPartedAlike));
}

} // namespace

std::optional<RowPattern> RowPattern::of(std::span<const Line> lines, std::optional<int> states, Span lit)
{
    Lines rows = possibleRows(lines, lit);
    const int width = usualWidth(rows);
    // A symbol may occur only in rows of another width.
    std::erase_if(rows, [width](const Line &row) {
        return row.width() != width && (row.isDigits() || !row.looksLikeCells());
    });
    const std::u32string symbols = symbolsOf(rows);
    if (symbols.empty())
        return std::nullopt;

    const std::u32string two = symbols.substr(0, 2);
    const bool hasBothBits = contains(symbols, '0') && contains(symbols, '1') && containsAny(two, U"01");
    const bool isDigits = hasBothBits || symbols == U"0" || symbols == U"1"
                          || (consistsOf(symbols, digitsAndHole) && (states || symbols.size() > 2));
    const Span digits = digitsAndHole.substr(0, 1 + std::clamp(states.value_or(2), 2, maxStates));
    return RowPattern{*std::ranges::find(rows.rbegin(), rows.rend(), width, &Line::width), two,
                      isDigits ? std::u32string(digits) : two + U'_', isDigits};
}

bool RowPattern::isNearlyRow(const Line &line) const
{
    const bool isLaidOutAlike =
        isSpaced() ? line.fieldCount == line.width() : line.fieldCount == typical.fieldCount;
    return isLaidOutAlike && std::abs(line.width() - width()) <= 1
           && straysOf(line, *this).size() * 2 <= line.cells.size();
}

bool RowPattern::mayBeRow(const Line &line) const
{
    const std::u32string strays = straysOf(line, *this);
    const bool isMostlyCells =
        strays.size() * 2 <= line.cells.size()
        && (strays.size() <= (line.width() > 2 ? 1 : 0) || std::abs(line.width() - width()) <= 2);
    // "x.xx.", "lOIo1" and "1abc0" above rows of five digits; but not "Heart".
    const bool fillsRow =
        line.width() == width()
        && (Line(strays).isEven() || consistsOf(strays, U"OoIil") || isDigit(line.cells.front()));
    return isMostlyCells || fillsRow || line.looksLikeCells() || line.isDigits()
           || isRowAmongWords(line, *this);
}

} // namespace flipwise::text
