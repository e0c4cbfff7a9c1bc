#include "solver/text/row_split.h"

#include "solver/text/row_pattern.h"

#include <algorithm>

namespace flipwise::text {

namespace {

bool areRows(const std::vector<Line> &pieces)
{
    return pieces.size() > 1
           && std::ranges::any_of(pieces, [](const Line &piece) { return piece.width() > 1; });
}

std::vector<Line> withoutGaps(std::vector<Line> rows)
{
    for (Line &row : rows)
        row.followsGap = false;
    return rows;
}

std::vector<Line> bracketedRows(Span text)
{
    std::vector<Line> rows = withoutGaps(splitAt(text, brackets));
    for (std::size_t index = 1; index < rows.size(); ++index) {
        const Span between = after(before(text, rows[index].text), rows[index - 1].text);
        rows[index].followsGap =
            std::ranges::count_if(between, [](char32_t c) { return contains(closingBrackets, c); }) > 1;
    }
    return rows;
}

/// Rows that inner brackets, or quotes around more than a cell, mark out.
std::optional<std::vector<Line>> markedRows(Span text)
{
    if (std::vector<Line> rows = bracketedRows(text); rows.size() > 1)
        return rows;
    if (std::vector<Line> rows = splitAt(text, quotes); areRows(rows))
        return withoutGaps(std::move(rows));
    return std::nullopt;
}

bool isRuled(const Line &line)
{
    return line.fieldCount > 1 && contains(line.text, '|')
           && line.cells.find_first_not_of(U"-:") == Span::npos;
}

} // namespace

std::vector<Line> rowsOfLiteral(Span inside)
{
    std::optional<std::vector<Line>> rows = markedRows(inside);
    return rows ? std::move(*rows) : withoutGaps(splitAt(inside, U"\n;"));
}

std::vector<Line> rowsOfLoneLine(Span line)
{
    if (std::vector<Line> rows = splitAt(line, U"|/"); rows.size() > 1)
        return withoutGaps(std::move(rows));
    if (std::optional<std::vector<Line>> rows = markedRows(line))
        return std::move(*rows);
    // "1;0;1" is one row from a spreadsheet.
    std::vector<Line> rows = splitAt(line, U";");
    return areRows(rows) ? withoutGaps(std::move(rows)) : std::vector{Line(line)};
}

void dropTableRule(std::vector<Line> &lines)
{
    const auto rule = std::ranges::find_if(lines, isRuled);
    if (rule == lines.end() || rule + 1 == lines.end() || rule[1].fieldCount != rule->fieldCount)
        return;
    // Dashes may be dark cells too, unless they are too many, or the board has two other symbols.
    const std::optional<RowPattern> body = RowPattern::of({rule + 1, lines.end()});
    if (body
        && (rule->width() >= 3 * body->width()
            || (body->symbols().size() == 2 && !contains(body->symbols(), '-'))))
        lines.erase(rule);
}

} // namespace flipwise::text
