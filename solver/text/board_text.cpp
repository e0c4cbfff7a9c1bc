#include "solver/text/board_text.h"

#include "solver/text/codes.h"
#include "solver/text/frame.h"
#include "solver/text/grid.h"
#include "solver/text/heading.h"
#include "solver/text/row_split.h"

#include <algorithm>

namespace flipwise {

namespace text {
namespace {

/// The text from its first share code or game ID on. Empty if there is none.
Span fromFirstCode(Span text)
{
    const auto isInWord = [](char32_t c) { return isLetter(c) || isDigit(c); };
    while (!text.empty() && !startsShareCode(text) && !startsFlipId(text)) {
        takeWhile(text, isInWord);
        takeWhile(text, std::not_fn(isInWord));
    }
    return text;
}

/// Refuses a line around the board that may be one of its rows, or another board's.
ReadResult<void> checkOutside(const Source &source, std::span<const Line> lines, const std::optional<RowPattern> &pattern)
{
    for (const Line &line : lines) {
        const bool isCode = line.text.find_first_of(U"=#%(") != Span::npos && line.text.find_first_not_of(U" #%.-") != Span::npos && !(line.isTwoTone() && line.width() > 3);
        if (!isCode && ((line.isTwoTone() && line.width() > 2 && line.cells != U"...") || (pattern && pattern->mayBeRow(line))))
            return source.refuse(line.placeOf(0), {Cause::RowOutside});
    }
    return {};
}

/// A code may stand in a message, or be wrapped over lines.
ReadResult<BoardText> readCode(const Source &source, Span start, const ReadOptions &options)
{
    const auto read = startsShareCode(start) ? readShareCode : readFlipId;
    const auto isInCode = [](char32_t c) { return (c == ',' || !isSeparator(c)) && !contains(U".!?*>", c); };
    Span rest = start;
    Span word = takeWhile(rest, isInCode);
    word.remove_suffix(word.ends_with(',') ? 1 : 0);
    ReadResult<BoardText> result = read(word, options.longestSide);
    if (!result) {
        std::u32string unwrapped;
        std::ranges::copy_if(start, std::back_inserter(unwrapped), isInCode);
        if (ReadResult<BoardText> whole = read(unwrapped, options.longestSide)) {
            result = std::move(whole);
            rest = start.substr(start.size());
        }
    }
    if (!result)
        return source.refuse(start, result.error());

    int codes = 1;
    for (Span next = fromFirstCode(rest); !next.empty(); next = fromFirstCode(next), ++codes)
        takeField(next);
    if (codes > 1)
        return source.refuse(fromFirstCode(rest), {.cause = Cause::SeveralBoards, .found = codes});
    return checkOutside(source, linesOf(before(source.all(), start)), {})
        .and_then([&] { return checkOutside(source, linesOf(rest), {}); })
        .and_then([&] { return std::move(result); });
}

/// The rows of a text, and what stands above and below them.
struct Layout
{
    Heading heading;
    std::vector<Line> rows;
    bool hasRowPerLine = false;
};

Layout layoutOf(const Frame &frame)
{
    if (frame.kind == Frame::Kind::Literal)
        return {.rows = rowsOfLiteral(frame.inside)};

    Layout layout{.rows = linesOf(frame.inside)};
    dropTableRule(layout.rows);
    const std::optional<RowPattern> pattern = RowPattern::of(layout.rows);
    if (!pattern)
        return {};
    if (layout.rows.size() < tooManyLines)
        layout.heading = Heading::take(layout.rows, *pattern);
    layout.hasRowPerLine = layout.rows.size() != 1;
    if (!layout.hasRowPerLine)
        layout.rows = rowsOfLoneLine(layout.rows.front().text);
    return layout;
}

/// Reads what stands around a frame: a size line joins the heading, and so does a title above a fence.
ReadResult<void> readSurroundings(const Source &source, const Frame &frame, const RowPattern &pattern, Heading &heading)
{
    std::vector<Line> above = linesOf(before(source.all(), frame.inside));
    const Heading outer = Heading::take(above, pattern);
    if (heading.numbers.empty())
        heading.numbers = outer.numbers;
    return checkOutside(source, outer.words, {})
        .and_then([&] { return checkOutside(source, above, pattern); })
        .and_then([&] { return checkOutside(source, linesOf(after(source.all(), frame.inside)), pattern); });
}

ReadResult<void> checkStatedSize(const Source &source, const Heading &heading, const RowPattern &pattern, Size size, int longestSide)
{
    if (heading.numbers.empty())
        return {};
    const Line &first = heading.numbers.front();
    const Line &sizeLine = heading.numbers.back();
    const Size stated = *statedSize(sizeLine);
    const bool isOneBoard = heading.numbers.size() == 1 || first.cells == U"1";
    if (stated == size && isOneBoard)
        return {};
    // It was no size line after all.
    if (pattern.isNearlyRow(first) || first.cells.starts_with('0'))
        return checkRow(source, first, pattern);
    if (!isOneBoard)
        return source.refuse(first.placeOf(0), {.cause = Cause::SeveralBoards, .found = statedSize(first)->rows});
    if (std::max(stated.rows, stated.columns) > longestSide)
        return source.refuse(sizeLine.placeOf(0), {.cause = Cause::TooLarge, .expected = longestSide});
    return source.refuse(sizeLine.placeOf(0), {.cause = Cause::SizeMismatch, .statedSize = stated, .actualSize = size});
}

ReadResult<BoardText> readRows(const Source &source, const Frame &frame, const ReadOptions &options)
{
    Layout layout = layoutOf(frame);
    const std::vector<Line> &rows = layout.rows;
    const std::optional<RowPattern> pattern = RowPattern::of(rows);
    if (!pattern)
        return tl::unexpected(ReadError{Cause::NoBoard});

    BoardText result{.title = layout.heading.title()};
    return readSurroundings(source, frame, *pattern, layout.heading)
        .and_then([&] { return readSettings(source, before(source.all(), rows.front().text), result); })
        .and_then([&] { return readSettings(source, after(source.all(), frame.inside), result); })
        .and_then([&] { return layout.hasRowPerLine ? checkColumns(source, rows) : ReadResult<void>(); })
        .and_then([&] { return measureGrid(source, rows, *pattern, options.longestSide); })
        .and_then([&](Size size) { return checkStatedSize(source, layout.heading, *pattern, size, options.longestSide); })
        .and_then([&] { return lightGrid(rows, *pattern, options.lit); })
        .map([&](Board board) {
            result.board = std::move(board);
            return std::move(result);
        });
}

} // namespace
} // namespace text

Puzzle BoardText::toPuzzle(std::optional<Rule> chosenRule, std::optional<Goal> chosenGoal) const
{
    const Rule actualRule = chosenRule.value_or(rule.value_or(Rule::Plus));
    return {actualRule, chosenGoal.value_or(goal.value_or(usualGoal(actualRule))), board};
}

ReadResult<BoardText> readBoard(std::string_view utf8, const ReadOptions &options)
{
    text::Source source(utf8);
    if (const text::Span code = text::fromFirstCode(source.all()); !code.empty())
        return text::readCode(source, code, options);
    return text::findFrame(source).and_then([&](const text::Frame &frame) { return text::readRows(source, frame, options); });
}

std::string writePuzzle(const Puzzle &puzzle, std::string_view remark)
{
    std::string text = "Flipwise rule=";
    text.append(keyword(puzzle.rule)).append(" goal=").append(keyword(puzzle.goal));
    text.append(remark.empty() ? "" : " ").append(remark).append("\n");
    for (const std::string &row : puzzle.board.toRows())
        text.append(row).append("\n");
    return text;
}

} // namespace flipwise
