// Empty fields and spaces may stand for cells. Whether those are dark or holes cannot be told, so they are
// refused.

#include "solver/text/steps.h"

#include <algorithm>

namespace flipwise::text {

namespace {

/// Of two rows with as many delimiters, neither may leave a field empty that the other fills.
void checkEmptyFields(Span upper, Span lower, Span delimiter)
{
    if (!contains(upper, delimiter[0])
        || std::ranges::count(upper, delimiter[0]) != std::ranges::count(lower, delimiter[0]))
        return;
    while (!upper.empty() || !lower.empty()) {
        const Span high = takeUntil(upper, delimiter);
        const Span low = takeUntil(lower, delimiter);
        if (isBlank(high) != isBlank(low))
            refuse(isBlank(high) ? high : low, {Cause::EmptyCell});
    }
}

/// Spaces are wide enough to hide a cell if they are over twice as many as between the closest two cells.
void checkSpaces(std::span<const Line> rows)
{
    Span widest;
    std::size_t narrowest = Span::npos;
    for (const Line &row : rows) {
        if (std::ranges::count_if(row.text, std::not_fn(isSeparator)) != row.width())
            return;
        Span rest = row.text;
        takeWhile(rest, isSeparator);
        while (!rest.empty()) {
            rest.remove_prefix(1);
            const Span between = takeWhile(rest, isSeparator);
            if (rest.empty() || !consistsOf(between, U" "))
                continue;
            narrowest = std::min(narrowest, between.size());
            widest = between.size() > widest.size() ? between : widest;
        }
    }
    if (!widest.empty() && widest.size() > 2 * narrowest)
        refuse(widest, {Cause::Spaces});
}

/// Uneven margins are mere sloppiness, unless they make up for missing cells, or fill out a rectangle.
void checkMargins(std::span<const Line> rows)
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
    if (areCharacters && differIn(margin) && (isRectangle || differIn(std::mem_fn(&Line::width))))
        refuse(std::ranges::max_element(rows, {}, margin)->text, {Cause::Spaces});
}

} // namespace

void checkBlankFields(Span text, std::span<const Line> lines, const RowPattern &pattern)
{
    const auto isRow = [&](const Line &line) {
        return line.role == Line::Role::Plain && !pattern.hasStray(line);
    };
    const auto first = std::ranges::find_if(lines, isRow);
    if (first == lines.end() || pattern.symbols.size() > 1 || pattern.symbols.find_first_of(U"0.-") == 0)
        return;
    while (!text.empty()) {
        Span line = takeUntil(text, U"\n");
        const bool isAbove = text.data() <= first->text.data();
        if (!isAbove && line.data() < lines.back().text.data() && !line.empty() && consistsOf(line, U" "))
            refuse(line, {Cause::Spaces});
        if (!containsAny(line, U",;\t") || containsAny(line, brackets) || (isAbove && !isBlank(line)))
            continue;
        do {
            const Span field = takeWhile(line, [](char32_t c) { return !contains(U",;\t", c); });
            if (isBlank(field))
                refuse(field, {Cause::EmptyCell});
        } while (takeOneOf(line, U",;\t"));
    }
}

void checkBlanks(std::span<const Line> rows)
{
    for (const char32_t delimiter : delimiters) {
        for (std::size_t index = 1; index < rows.size(); ++index)
            checkEmptyFields(rows[index - 1].text, rows[index].text, {&delimiter, 1});
    }
    checkSpaces(rows);
    checkMargins(rows);
}

} // namespace flipwise::text
