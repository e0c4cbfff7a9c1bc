#include "solver/text/heading.h"

#include "solver/text/grid.h"

#include <algorithm>

namespace flipwise::text {

namespace {

bool isPadding(char32_t c)
{
    return c == ' ' || c == '\t' || contains(quotes, c);
}

/// Stores the choice that the word names, and returns whether there is one.
template <typename Value>
bool choose(Span word, const std::array<Value, 2> &choices, std::optional<Value> &chosen)
{
    for (const Value choice : choices) {
        if (isWord(word, keyword(choice))) {
            chosen = choice;
            return true;
        }
    }
    return false;
}

} // namespace

Heading Heading::take(std::vector<Line> &lines, const RowPattern &pattern)
{
    Heading heading;
    auto line = lines.begin();
    for (; line != lines.end() && !pattern.isRow(*line); ++line) {
        const bool followsCount = heading.numbers.size() == 1 && heading.numbers.front().fieldCount == 1
                                  && (heading.numbers.front().cells == U"1" || line->fieldCount == 2);
        if (statedSize(*line) && (heading.numbers.empty() || followsCount))
            heading.numbers.push_back(*line);
        else if (!pattern.mayBeRow(*line))
            heading.words.push_back(*line);
        else
            break;
    }
    lines.erase(lines.begin(), line);
    return heading;
}

std::string Heading::title() const
{
    for (const Line &line : words) {
        const Span text = line.text;
        const bool isSetting = contains(text, '=') || isWord(line.cells.substr(0, 5), "rule:")
                               || isWord(line.cells.substr(0, 5), "goal:");
        const std::size_t first = text.find_first_not_of(U" \t,;\"#%/\uFFFD");
        const std::size_t last = text.find_last_not_of(U" \t,;\":\uFFFD");
        const bool namesColumns =
            text.find_first_of(U"|,;\t", first) < last && line.fieldCount == line.width();
        if (!isSetting && !namesColumns && first != Span::npos && last != Span::npos)
            return excerpt(text.substr(first, last + 1 - first));
    }
    return {};
}

ReadResult<void> Heading::checkCount(const Source &source, const RowPattern &pattern) const
{
    const int count = numbers.size() > 1 ? statedSize(numbers.front())->rows : 1;
    if (count <= 1 || pattern.isNearlyRow(numbers.front()))
        return {};
    return source.refuse(numbers.front().placeOf(0), {.cause = Cause::SeveralBoards, .found = count});
}

ReadResult<void> Heading::checkSize(const Source &source, const RowPattern &pattern, Size size,
                                    int longestSide) const
{
    if (numbers.empty())
        return {};
    const Line &first = numbers.front();
    const Size stated = *statedSize(numbers.back());
    const bool isOneBoard = numbers.size() == 1 || first.cells == U"1";
    if (stated == size && isOneBoard)
        return {};

    // It may have been no size line after all, but a row with a fault.
    if (const ReadResult<void> asRow = checkRow(source, first, pattern);
        !asRow && (pattern.isNearlyRow(first) || first.cells.starts_with('0')))
        return asRow;
    const Span place = numbers.back().placeOf(0);
    if (std::max(stated.rows, stated.columns) > longestSide)
        return source.refuse(place, {.cause = Cause::TooLarge, .expected = longestSide});
    return source.refuse(place, {.cause = Cause::SizeMismatch, .statedSize = stated, .actualSize = size});
}

ReadResult<void> readSettings(const Source &source, Span text, BoardText &result)
{
    while (!text.empty()) {
        takeWhile(text, [](char32_t c) { return !isLetter(c); });
        const Span name = takeWhile(text, isLetter);
        const bool isRule = isWord(name, "rule");
        takeWhile(text, isPadding);
        // After a colon may come prose, as in "Goal: light them all".
        const bool needsKeyword = text.starts_with('=');
        if ((!isRule && !isWord(name, "goal")) || !takeOneOf(text, U"=:"))
            continue;

        takeWhile(text, isPadding);
        const Span value = takeWhile(text, [](char32_t c) { return !isSeparator(c); });
        const bool isKnown =
            isRule ? choose(value, mainRules, result.rule) : choose(value, plainGoals, result.goal);
        if (!isKnown && needsKeyword && !value.empty())
            return source.refuse(
                value, {.cause = isRule ? Cause::UnknownRule : Cause::UnknownGoal, .text = excerpt(value)});
    }
    return {};
}

} // namespace flipwise::text
