#include "solver/text/blanks.h"

#include <algorithm>

namespace flipwise::text {

namespace {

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
