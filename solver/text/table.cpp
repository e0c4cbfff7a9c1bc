#include "solver/text/table.h"

#include <algorithm>
#include <utility>

namespace flipwise::text {

namespace {

bool isRule(const Line &line)
{
    return line.role == Line::Role::Plain && line.cells.find_first_not_of(U"-=+:") == Span::npos
           && (line.width() >= 3 || contains(line.text, '|'));
}

/// The number that a label ends with, or a lone letter's place in the alphabet.
std::optional<int> ordinalOf(Span label)
{
    label = label.substr(0, label.find_last_not_of(U".:") + 1);
    if (label.size() == 1 && isLetter(label.front()))
        return static_cast<int>(toLower(label.front()) - 'a') + 1;
    const std::size_t start = label.find_last_not_of(U"0123456789") + 1;
    Span number = label.substr(start);
    return start == 0 || isLetter(label.front()) ? takeNumber(number) : std::nullopt;
}

/// Removes a row's label, "2" or "row 2:", and returns its ordinal.
std::optional<int> takeLabel(Span &row)
{
    const Span whole = row;
    const Span label = whole.substr(0, whole.find(':') + 1);
    Span field = takeField(row);
    if (!label.empty()) {
        field = label.substr(label.rfind(' ') + 1);
        row = after(whole, label);
    }
    takeOneOf(row, quotes);
    const bool hasMore = row.find_first_not_of(U' ') != Span::npos;
    takeOneOf(row, delimiters);
    takeWhile(row, [](char32_t c) { return c == ' '; });
    return hasMore ? ordinalOf(field) : std::nullopt;
}

/// The last ordinal, if the line is so many labels that count from 0 or 1. A word may stand in the corner.
std::optional<int> lastColumnLabel(const Line &line, int columns)
{
    Span rest = line.text;
    const bool hasCorner = columns > 2 && line.fieldCount == columns + 1 && !line.isDigits();
    if (columns < 2 || (hasCorner ? takeField(rest).empty() : line.fieldCount != columns))
        return std::nullopt;
    const int first = ordinalOf(takeField(rest)).value_or(2);
    for (int column = 1; column < columns; ++column) {
        if (first > 1 || ordinalOf(takeField(rest)) != first + column)
            return std::nullopt;
    }
    return first + columns - 1;
}

bool hasEmptyCorner(const Line &head)
{
    return head.text.find_first_of(U",;\t") == 0;
}

/// Whether a line above a row without a label counts the columns, and so cannot be a row itself.
bool countsColumns(const Line &head, const Line &row, int states)
{
    const std::optional<int> last = lastColumnLabel(head, row.width());
    if (head.isDigits())
        return row.width() > 2 && last >= states;
    return last && (row.width() > 2 || row.isDigits());
}

/// The rows at the start, without their labels, as far as those count from 0 or 1. None if those may be
/// cells: they must count past the states, or have a head that leaves their column out.
std::vector<Line> labelledRows(const Line &head, std::span<const Line> lines, int states)
{
    std::vector<Line> rows;
    int last = 0;
    for (const Line &line : lines) {
        Span row = line.text;
        const std::optional<int> ordinal = line.role == Line::Role::Plain ? takeLabel(row) : std::nullopt;
        if (!ordinal || (rows.empty() ? *ordinal > 1 : *ordinal != last + 1) || !Line(row).isEven())
            break;
        last = *ordinal;
        rows.emplace_back(row);
    }
    const bool isRagged = std::ranges::adjacent_find(rows, std::not_equal_to(), &Line::width) != rows.end();
    if (rows.size() < 2 || (isRagged && !hasEmptyCorner(head)))
        return {};

    const int columns = hasEmptyCorner(head) ? head.fieldCount : rows.front().width();
    const std::optional<int> lastColumn = lastColumnLabel(head, columns);
    const bool isCounted = lastColumn && (lastColumn > 1 || isSeparator(head.text.front()));
    const bool isNamed = !head.isEven() && (head.fieldCount == columns || head.fieldCount == columns + 1);
    return columns > 1 && (isCounted || last >= std::max(states, isNamed ? 2 : 3)) ? rows
                                                                                   : std::vector<Line>();
}

} // namespace

void dropRules(std::vector<Line> &lines)
{
    const auto rule = std::ranges::find_if(lines, isRule);
    if (rule == lines.end())
        return;
    std::vector<Line> others;
    Line::Break pending = Line::Break::None;
    for (const Line &line : lines) {
        pending = std::max(pending, line.follows);
        if (!isRule(line))
            others.emplace_back(line).follows = std::exchange(pending, Line::Break::None);
        else
            pending = line.text.find_first_of(U"|+") == Span::npos ? Line::Break::Board : Line::Break::Gap;
    }
    const std::optional<RowPattern> body = RowPattern::of(others);
    if (!body)
        return;
    const bool hasOtherSymbols =
        body->symbols().size() == 2 && body->symbols().find_first_of(U"-=+:") == Span::npos
        && std::ranges::count_if(others, [&](const Line &line) { return body->isRow(line); }) > 1;
    if (hasOtherSymbols || rule->width() >= 3 * body->width() || contains(rule->cells, ':'))
        lines = std::move(others);
}

ReadResult<void> dropLabels(const Source &source, std::vector<Line> &lines, int states)
{
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line none{Span()};
        Line &head = index > 0 && lines[index - 1].role == Line::Role::Plain ? lines[index - 1] : none;
        const std::vector<Line> rows = labelledRows(head, std::span(lines).subspan(index), states);
        const bool hasHead = rows.empty() ? countsColumns(head, lines[index], states)
                                          : lastColumnLabel(head, head.fieldCount)
                                                || lastColumnLabel(head, head.fieldCount - 1);
        const auto isShort = [&head](const Line &row) { return row.width() < head.fieldCount; };
        if (!rows.empty() && hasEmptyCorner(head) && std::ranges::all_of(rows, isShort))
            return source.refuse(rows.front().placeOf(rows.front().width()), {Cause::EmptyCell});
        if (hasHead)
            head.cells.clear();
        std::ranges::copy(rows, &lines[index]);
        if (hasHead || !rows.empty())
            lines[index].follows = Line::Break::Board;
        index += rows.empty() ? 0 : rows.size() - 1;
    }
    std::erase_if(lines, [](const Line &line) { return line.cells.empty(); });
    return {};
}

} // namespace flipwise::text
