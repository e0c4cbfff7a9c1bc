#include "solver/text/steps.h"

#include <algorithm>
#include <utility>

namespace flipwise::text {

namespace {

bool isRule(const Line &line)
{
    return line.role == Line::Role::Plain && consistsOf(line.cells, U"-=+:")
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
    const bool hasMore = !consistsOf(row, U" ");
    takeOneOf(row, delimiters);
    takeWhile(row, [](char32_t c) { return c == ' '; });
    return hasMore ? ordinalOf(field) : std::nullopt;
}

/// What the line above a table says about its columns.
struct TableHead
{
    /// How many fields count the columns, from 0 or 1, and the last of them. 0 unless all do.
    int labelCount = 0;
    int lastLabel = 0;
    bool hasEmptyCorner = false;
};

/// A word may stand in the corner, before three labels or more.
TableHead headOf(const Line &line)
{
    const bool hasEmptyCorner = line.text.find_first_of(U",;\t") == 0;
    Span rest = line.text;
    int count = line.fieldCount;
    int first = ordinalOf(takeField(rest)).value_or(2);
    if (first > 1 && count > 3 && !line.isDigits()) {
        first = ordinalOf(takeField(rest)).value_or(2);
        --count;
    }
    bool counts = first <= 1 && count > 1;
    for (int label = first + 1; counts && label < first + count; ++label)
        counts = ordinalOf(takeField(rest)) == label;
    return {counts ? count : 0, first + count - 1, hasEmptyCorner};
}

/// Whether a line above a row without a label counts the columns, and so cannot be a row itself.
bool countsColumns(const Line &above, const Line &row, int states)
{
    const TableHead head = headOf(above);
    return head.labelCount == row.width()
           && (above.isDigits() ? row.width() > 2 && head.lastLabel >= states
                                : row.width() > 2 || row.isDigits());
}

/// The rows at the start, without their labels, as far as those count from 0 or 1. None if those may be
/// cells: they must say "row", count past the states, or have a head that leaves their column out.
std::vector<Line> labelledRows(const Line &above, std::span<const Line> lines, int states)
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
    if (rows.size() < 2 || rows.front().cells.empty())
        return {};
    if (isWord(lines.front().cells.substr(0, 3), "row"))
        return rows;
    const TableHead head = headOf(above);
    const bool isRagged = std::ranges::adjacent_find(rows, std::not_equal_to(), &Line::width) != rows.end();
    const int columns = head.hasEmptyCorner ? above.fieldCount : rows.front().width();
    const bool isCounted =
        head.labelCount == columns && (head.lastLabel > 1 || isSeparator(above.text.front()));
    const bool isNamed = !above.isEven() && (above.fieldCount == columns || above.fieldCount == columns + 1);
    const bool passesStates = last >= std::max(states, isNamed ? 2 : 3);
    if (columns < 2 || (isRagged && !head.hasEmptyCorner) || (!isCounted && !passesStates))
        return {};
    if (std::ranges::max_element(rows, {}, &Line::width)->width() < columns)
        refuse(rows.front().placeOf(rows.front().width()), {Cause::EmptyCell});
    return rows;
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
            pending = !containsAny(line.text, U"|+") ? Line::Break::Board : Line::Break::Gap;
    }
    const std::optional<RowPattern> body = RowPattern::of(others);
    if (!body)
        return;
    const bool hasOtherSymbols =
        body->symbols.size() == 2 && !containsAny(body->symbols, U"-=+:")
        && std::ranges::count_if(others, [&](const Line &line) { return body->isRow(line); }) > 1;
    if (hasOtherSymbols || rule->width() >= 3 * body->width() || contains(rule->cells, ':'))
        lines = std::move(others);
}

void dropLabels(std::vector<Line> &lines, int states)
{
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line none{Span()};
        Line &head = index > 0 && lines[index - 1].role == Line::Role::Plain ? lines[index - 1] : none;
        const std::vector<Line> rows = labelledRows(head, std::span(lines).subspan(index), states);
        const bool hasHead =
            rows.empty() ? countsColumns(head, lines[index], states) : headOf(head).labelCount > 0;
        if (hasHead)
            head.cells.clear();
        std::ranges::copy(rows, &lines[index]);
        if (hasHead || !rows.empty())
            lines[index].follows = Line::Break::Board;
        index += rows.empty() ? 0 : rows.size() - 1;
    }
    std::erase_if(lines, [](const Line &line) { return line.cells.empty(); });
}

} // namespace flipwise::text
