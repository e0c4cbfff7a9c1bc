#include "solver/text/row_pattern.h"

#include <algorithm>
#include <map>

namespace flipwise::text {

namespace {

using Lines = std::vector<const Line *>;

/// The two-tone lines of the most common width. Later lines win a tie, as headings come first.
Lines likelyRows(std::span<const Line> lines)
{
    std::map<int, Lines> byWidth;
    const Lines *best = nullptr;
    for (const Line &line : lines) {
        if (!line.isTwoTone())
            continue;
        Lines &alike = byWidth[line.width()];
        alike.push_back(&line);
        if (best == nullptr || alike.size() >= best->size())
            best = &alike;
    }
    Lines rows = best != nullptr ? *best : Lines{&lines.back()};
    // "2 2" is as wide as the rows under it, and has no say in their symbols.
    if (rows.size() > 1 && statedSize(*rows.front())
        && rows.front()->cells.find_first_not_of(U"01") != Span::npos)
        rows.erase(rows.begin());
    return rows;
}

/// The two most frequent symbols, if they make up two thirds of the cells.
std::u32string mainSymbols(const Lines &rows)
{
    std::map<char32_t, std::size_t> counts;
    std::size_t total = 0;
    for (const Line *row : rows) {
        total += row->cells.size();
        for (const char32_t symbol : row->cells)
            ++counts[symbol];
    }
    counts.erase(unreadable);

    std::u32string symbols;
    std::size_t covered = 0;
    const bool hasBothDigits = counts.contains('0') && counts.contains('1');
    while (symbols.size() < 2 && !counts.empty()) {
        const auto most =
            std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; });
        symbols += most->first;
        covered += most->second;
        counts.erase(most);
    }
    if (symbols.empty() || covered * 3 < total * 2)
        return {};
    const bool areDigits =
        (hasBothDigits && symbols.find_first_of(U"01") != Span::npos) || symbols == U"0" || symbols == U"1";
    return areDigits ? U"01" : symbols;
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
    if (!rows || (hasSign && !columns) || !takeField(rest).empty())
        return std::nullopt;
    return Size{*rows, columns.value_or(*rows)};
}

bool looksLikeCells(const Line &line)
{
    const bool isRuler = contains(U"=-_~#*.", line.cells.front())
                         && line.cells.find_first_not_of(line.cells.front()) == Span::npos;
    return line.width() >= 3 && line.isTwoTone() && !isRuler;
}

RowPattern::RowPattern(Line typical, std::u32string symbols)
    : m_typical(std::move(typical)), m_symbols(std::move(symbols))
{}

std::optional<RowPattern> RowPattern::of(std::span<const Line> lines)
{
    if (lines.empty())
        return std::nullopt;
    const Lines rows = likelyRows(lines);
    std::u32string symbols = mainSymbols(rows);
    if (symbols.empty())
        return std::nullopt;
    return RowPattern(*rows.back(), std::move(symbols));
}

std::optional<int> RowPattern::firstStray(const Line &line) const
{
    const std::size_t index = line.cells.find_first_not_of(m_symbols);
    return index == Span::npos ? std::nullopt : std::optional(static_cast<int>(index));
}

bool RowPattern::isNearlyRow(const Line &line) const
{
    const bool isLaidOutAlike =
        isSpaced() ? line.fieldCount == line.width() : line.fieldCount == m_typical.fieldCount;
    return isLaidOutAlike && std::abs(line.width() - width()) <= 1
           && straysOf(line).size() * 2 <= line.cells.size();
}

bool RowPattern::mayBeRow(const Line &line) const
{
    const std::u32string strays = straysOf(line);
    const bool isMostlyCells = strays.size() * 2 <= line.cells.size()
                               && (strays.size() <= 1 || std::abs(line.width() - width()) <= 2);
    // "x.xx.", "lOIo1" and "1abc0" above rows of five digits; but not "Heart".
    const bool fillsRow = line.width() == width()
                          && (Line(strays).isTwoTone() || strays.find_first_not_of(U"OoIil") == Span::npos
                              || isDigit(line.cells.front()));
    return isMostlyCells || fillsRow || looksLikeCells(line) || std::ranges::all_of(line.cells, isDigit)
           || isRowAmongWords(line);
}

std::u32string RowPattern::straysOf(const Line &line) const
{
    std::u32string strays = line.cells;
    std::erase_if(strays, [this](char32_t symbol) { return contains(m_symbols, symbol); });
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
