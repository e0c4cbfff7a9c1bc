#include "solver/text/table.h"

#include <algorithm>
#include <utility>

namespace flipwise::text {

namespace {

constexpr Span delimiters = U",;\t|";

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
    const bool hasCorner = columns > 2 && line.fieldCount == columns + 1 && !isDigit(line.cells.front());
    if (columns < 2 || (hasCorner ? takeField(rest).empty() : line.fieldCount != columns))
        return std::nullopt;
    const int first = ordinalOf(takeField(rest)).value_or(2);
    for (int column = 1; column < columns; ++column) {
        if (first > 1 || ordinalOf(takeField(rest)) != first + column)
            return std::nullopt;
    }
    return first + columns - 1;
}

/// Whether a line above a row without a label counts the columns, and so cannot be a row itself.
bool countsColumns(const Line &head, const Line &row, int states)
{
    const std::optional<int> last = lastColumnLabel(head, row.width());
    if (head.isDigits())
        return row.width() > 2 && last >= states;
    return last && (row.width() > 2 || row.isDigits());
}

/// The rows at the start whose labels count from 0 or 1, without those labels, and the last ordinal.
std::pair<std::vector<Line>, int> labelledRows(std::span<const Line> lines)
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
    return {rows, last};
}

/// The first empty field of one row that the other row fills. They have as many delimiters.
std::optional<Span> firstEmptyField(Span row, Span other, char32_t delimiter)
{
    const auto takeColumn = [delimiter](Span &text) {
        const Span field = takeWhile(text, [delimiter](char32_t c) { return c != delimiter; });
        text.remove_prefix(text.empty() ? 0 : 1);
        return field;
    };
    while (!other.empty()) {
        const Span field = takeColumn(row);
        if (!std::ranges::all_of(takeColumn(other), isSeparator) && std::ranges::all_of(field, isSeparator))
            return field;
    }
    return std::nullopt;
}

std::optional<Span> firstEmptyField(std::span<const Line> rows)
{
    for (const char32_t delimiter : delimiters) {
        for (std::size_t index = 1; index < rows.size(); ++index) {
            const Span upper = rows[index - 1].text;
            const Span lower = rows[index].text;
            if (!contains(upper, delimiter)
                || std::ranges::count(upper, delimiter) != std::ranges::count(lower, delimiter))
                continue;
            if (const auto field = firstEmptyField(upper, lower, delimiter))
                return field;
            if (const auto field = firstEmptyField(lower, upper, delimiter))
                return field;
        }
    }
    return std::nullopt;
}

/// Spaces are wide enough to hide a cell if they are over twice as many as between the closest two cells.
std::optional<Span> firstWideSpace(std::span<const Line> rows)
{
    Span widest;
    std::size_t narrowest = Span::npos;
    for (const Line &row : rows) {
        if (std::ranges::count_if(row.text, std::not_fn(isSeparator)) != row.width())
            return std::nullopt;
        Span rest = row.text;
        takeWhile(rest, isSeparator);
        while (!rest.empty()) {
            rest.remove_prefix(1);
            const Span between = takeWhile(rest, isSeparator);
            if (rest.empty() || between.find_first_not_of(U' ') != Span::npos)
                continue;
            narrowest = std::min(narrowest, between.size());
            widest = between.size() > widest.size() ? between : widest;
        }
    }
    return !widest.empty() && widest.size() > 2 * narrowest ? std::optional(widest) : std::nullopt;
}

/// Uneven margins are mere sloppiness, unless they make up for missing cells, or fill out a rectangle.
std::optional<Span> firstWideMargin(std::span<const Line> rows)
{
    const auto differIn = [rows](auto measure) {
        return std::ranges::any_of(rows,
                                   [&](const Line &row) { return measure(row) != measure(rows.front()); });
    };
    const auto margin = [](const Line &row) { return row.text.find_first_not_of(U' '); };
    const bool isRectangle = !differIn([](const Line &row) { return row.text.size(); });
    const bool areCharacters = std::ranges::all_of(rows, [](const Line &row) {
        return row.role == Line::Role::Plain
               && std::ranges::count(row.text, U' ') + row.width() == std::ssize(row.text);
    });
    if (!areCharacters || !differIn(margin) || !(isRectangle || differIn(std::mem_fn(&Line::width))))
        return std::nullopt;
    return std::ranges::max_element(rows, {}, margin)->text;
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

void dropLabels(std::vector<Line> &lines, int states)
{
    Line none{Span()};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line &head = index > 0 && lines[index - 1].role == Line::Role::Plain ? lines[index - 1] : none;
        const auto [rows, last] = labelledRows(std::span(lines).subspan(index));
        // Labels that could be cells need a head that leaves their column out.
        const int columns = rows.size() > 1 ? rows.front().width() : -1;
        const bool hasCorner = !head.text.empty() && contains(delimiters, head.text.front());
        const std::optional<int> lastColumn =
            rows.size() > 1 ? lastColumnLabel(head, hasCorner ? head.fieldCount : columns) : std::nullopt;
        const bool isCounted = lastColumn && (lastColumn > 1 || isSeparator(head.text.front()));
        const bool isNamed = !head.isEven() && head.fieldCount >= columns && head.fieldCount <= columns + 1;
        const bool hasLabels = rows.size() > 1 && (isCounted || last >= std::max(states, isNamed ? 2 : 3));
        for (std::size_t row = 0; hasLabels && row < rows.size(); ++row)
            lines[index + row] = rows[row];
        if (isCounted || (!hasLabels && !head.cells.empty() && countsColumns(head, lines[index], states)))
            head.cells.clear();
        if (hasLabels || (&head != &none && head.cells.empty()))
            lines[index].follows = Line::Break::Board;
        index += hasLabels ? rows.size() - 1 : 0;
    }
    std::erase_if(lines, [](const Line &line) { return line.cells.empty(); });
}

ReadResult<void> checkBlankFields(const Source &source, std::span<const Line> lines,
                                  const RowPattern &pattern)
{
    const auto isRow = [&](const Line &line) {
        return line.role == Line::Role::Plain && !pattern.firstStray(line);
    };
    const auto first = std::ranges::find_if(lines, isRow);
    if (first == lines.end() || pattern.symbols().size() > 1 || pattern.symbols().find_first_of(U"0.-") == 0)
        return {};
    for (Span rest = source.all(); !rest.empty(); takeOneOf(rest, U"\n")) {
        Span line = takeWhile(rest, [](char32_t c) { return c != '\n'; });
        const bool isBlank = line.find_first_not_of(U" ,;\t") == Span::npos;
        const bool isInside = line.data() > first->text.data() && line.data() < lines.back().text.data();
        if (isBlank && isInside && !line.empty() && line.find_first_not_of(U' ') == Span::npos)
            return source.refuse(line, {Cause::Spaces});
        if (line.find_first_of(U",;\t") == Span::npos || line.find_first_of(brackets) != Span::npos
            || (!isBlank && rest.data() <= first->text.data()))
            continue;
        do {
            const Span field = takeWhile(line, [](char32_t c) { return !contains(U",;\t", c); });
            if (std::ranges::all_of(field, isSeparator))
                return source.refuse(field, {Cause::EmptyCell});
        } while (takeOneOf(line, U",;\t"));
    }
    return {};
}

ReadResult<void> checkBlanks(const Source &source, std::span<const Line> rows)
{
    if (const std::optional<Span> field = firstEmptyField(rows))
        return source.refuse(*field, {Cause::EmptyCell});
    for (const std::optional<Span> spaces : {firstWideSpace(rows), firstWideMargin(rows)}) {
        if (spaces)
            return source.refuse(*spaces, {Cause::Spaces});
    }
    return {};
}

} // namespace flipwise::text
