#include "solver/text/row_pattern.h"

#include <algorithm>
#include <map>

namespace flipwise::text {

namespace {

using Lines = std::vector<const Line *>;

/// The even lines of the most common width. Later lines win a tie, as headings come first. A size such as
/// "2 2" may be as wide as the rows under it, and has no say.
Lines likelyRows(std::span<const Line> lines)
{
    std::map<int, Lines> byWidth;
    Lines others;
    const Lines *best = &others;
    for (const Line &line : lines) {
        if (line.isOutside() || line.isSetting)
            continue;
        const bool isSize = line.width() <= 2 && line.cells.find_first_not_of(U"01") != Span::npos
                            && line.fieldCount == line.width() && statedSize(line);
        if (!line.isEven() || (isSize && &line != &lines.back())) {
            others = {&line};
            continue;
        }
        Lines &alike = byWidth[line.width()];
        alike.push_back(&line);
        if (alike.size() >= best->size())
            best = &alike;
    }
    return *best;
}

/// All symbols, the more frequent first. None unless digits, or two symbols, make up two thirds of the cells.
std::u32string symbolsOf(const Lines &rows)
{
    std::map<char32_t, int> counts;
    for (const Line *row : rows) {
        for (const char32_t symbol : row->cells)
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

/// What stands between the first two fields.
Span firstSeparator(Span text)
{
    takeField(text);
    return takeWhile(text, isSeparator);
}

} // namespace

std::optional<Size> statedSize(const Line &line)
{
    Span rest = line.text;
    takeWhile(rest, isSeparator);
    const std::optional<int> rows = takeNumber(rest);
    takeWhile(rest, isSeparator);
    const bool hasSign = takeOneOf(rest, U"xX×");
    takeWhile(rest, isSeparator);
    const std::optional<int> columns = takeNumber(rest);
    if (rows < 1 || columns == 0 || (hasSign && !columns) || !takeField(rest).empty())
        return std::nullopt;
    return Size{*rows, columns.value_or(*rows)};
}

bool looksLikeCells(const Line &line)
{
    const bool isRuler = contains(U"=-_~#*.", line.cells.front())
                         && line.cells.find_first_not_of(line.cells.front()) == Span::npos;
    const bool isNumber = line.isDigits() && line.cells.find_first_not_of(U"01") != Span::npos;
    return line.width() >= 3 && line.isEven() && !isRuler && !isNumber;
}

bool isCode(const Line &line)
{
    return (line.text.find_first_of(U"=(") != Span::npos || line.text.find(U"\":") != Span::npos)
           && std::ranges::any_of(line.text, isLetter);
}

std::optional<RowPattern> RowPattern::of(std::span<const Line> lines, std::optional<int> states)
{
    const Lines rows = likelyRows(lines);
    std::u32string symbols = symbolsOf(rows);
    if (symbols.empty())
        return std::nullopt;

    // The second symbol may occur only in rows of another width.
    for (const Line &line : lines) {
        if (symbols.size() == 1 && !isDigit(symbols.front()) && contains(line.cells, symbols.front())
            && looksLikeCells(line))
            symbols +=
                line.cells.substr(std::min(line.cells.find_first_not_of(symbols), line.cells.size()), 1);
    }

    RowPattern pattern(*rows.back());
    pattern.m_symbols = symbols.substr(0, 2);
    const bool hasBothBits = contains(symbols, '0') && contains(symbols, '1');
    const bool areAllDigits = symbols.find_first_not_of(digitsAndHole) == Span::npos;
    pattern.m_isDigits = (hasBothBits && pattern.m_symbols.find_first_of(U"01") != Span::npos)
                         || (areAllDigits && (states || symbols.size() > 2)) || symbols == U"0"
                         || symbols == U"1";
    if (pattern.m_isDigits)
        pattern.m_alphabet = digitsAndHole.substr(0, 1 + std::clamp(states.value_or(2), 2, maxStates));
    else
        pattern.m_alphabet = pattern.m_symbols + U'_';
    return pattern;
}

std::optional<int> RowPattern::firstStray(const Line &line) const
{
    const std::size_t index = line.cells.find_first_not_of(m_alphabet);
    return index == Span::npos ? std::nullopt : std::optional(static_cast<int>(index));
}

bool RowPattern::isNearlyRow(const Line &line) const
{
    const bool isLaidOutAlike =
        isSpaced() ? line.fieldCount == line.width() : line.fieldCount == m_typical.fieldCount;
    return isLaidOutAlike && std::abs(line.width() - width()) <= 1
           && straysOf(line).size() * 2 <= line.cells.size();
}

bool RowPattern::arePositions(const Source &source, std::span<const Line> rows) const
{
    const auto isPair = [](const Line &row) { return row.fieldCount == 2 && row.isDigits(); };
    const auto isHigh = [this](const Line &row) { return firstStray(row).has_value(); };
    const Span last = rows.back().text;
    return std::ranges::all_of(rows, isPair)
           && (contains(last, '(') || before(source.all(), last).ends_with('(')
               || std::ranges::count_if(rows, isHigh) * 2 > std::ssize(rows));
}

bool RowPattern::mayBeRow(const Line &line) const
{
    const std::u32string strays = straysOf(line);
    const bool isMostlyCells =
        strays.size() * 2 <= line.cells.size()
        && (strays.size() <= (line.width() > 2 ? 1 : 0) || std::abs(line.width() - width()) <= 2);
    // "x.xx.", "lOIo1" and "1abc0" above rows of five digits; but not "Heart".
    const bool fillsRow = line.width() == width()
                          && (Line(strays).isEven() || strays.find_first_not_of(U"OoIil") == Span::npos
                              || isDigit(line.cells.front()));
    return isMostlyCells || fillsRow || looksLikeCells(line) || line.isDigits() || isRowAmongWords(line);
}

std::u32string RowPattern::straysOf(const Line &line) const
{
    std::u32string strays = line.cells;
    std::erase_if(strays, [this](char32_t symbol) { return contains(m_alphabet, symbol); });
    return strays;
}

/// "first row: 10110", or "n/a,0,1,1,0"; but not "Level 1".
bool RowPattern::isRowAmongWords(const Line &line) const
{
    const bool isPacked = m_typical.fieldCount == 1;
    int singleCells = 0;
    Span rest = line.text;
    for (Span text = takeField(rest); !text.empty(); text = takeField(rest)) {
        const Line field(text);
        if (isPacked && width() >= 3 && isRow(field))
            return true;
        const bool isNumber = text.size() > 2 && isDigit(text[0]) && text[1] == '.';
        singleCells += (field.width() == 1 && !firstStray(field)) || isNumber ? 1 : 0;
    }
    if (isPacked)
        return false;
    return singleCells * 2 > width()
           || (singleCells * 2 == width() && line.text.find(firstSeparator(m_typical.text)) != Span::npos);
}

} // namespace flipwise::text
