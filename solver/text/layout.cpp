#include "solver/text/layout.h"

#include "solver/text/frame.h"
#include "solver/text/grid.h"
#include "solver/text/heading.h"
#include "solver/text/row_split.h"

namespace flipwise::text {

namespace {

struct Layout
{
    Heading heading;
    std::vector<Line> rows;
};

/// More than any board and its heading, so not worth a closer look.
bool isFarTooMuch(const std::vector<Line> &lines)
{
    std::size_t cells = 0;
    for (const Line &line : lines)
        cells += line.cells.size();
    return lines.size() == tooManyLines || cells > std::size_t{2} * maxSide * maxSide;
}

Layout layoutOf(const Frame &frame)
{
    if (frame.kind == Frame::Kind::Literal)
        return {.rows = rowsOfLiteral(frame.inside)};

    Layout layout{.rows = linesOf(frame.inside)};
    if (isFarTooMuch(layout.rows))
        return layout;
    dropTableRule(layout.rows);
    const std::optional<RowPattern> pattern = RowPattern::of(layout.rows);
    if (!pattern)
        return {};
    // The last line stays a row, so that a fault in a board of one row is named.
    Line last = std::move(layout.rows.back());
    layout.rows.pop_back();
    layout.heading = Heading::take(layout.rows, *pattern);
    if (layout.rows.empty())
        layout.rows = rowsOfLoneLine(last.text);
    else
        layout.rows.push_back(std::move(last));
    return layout;
}

/// A size line above the frame joins the heading. So does a title, unless the frame stands in code.
ReadResult<void> readSurroundings(const Source &source, const Frame &frame, const RowPattern &pattern,
                                  Heading &heading)
{
    const Span above = before(source.all(), frame.whole);
    std::vector<Line> lines = linesOf(above);
    const Heading outer = Heading::take(lines, pattern);
    heading.numbers.insert(heading.numbers.begin(), outer.numbers.begin(), outer.numbers.end());
    if (linesOf(above.substr(above.rfind('\n') + 1)).empty())
        heading.words.insert(heading.words.end(), outer.words.begin(), outer.words.end());
    return checkOutside(source, lines, pattern).and_then([&] {
        return checkOutside(source, linesOf(after(source.all(), frame.whole)), pattern);
    });
}

ReadResult<BoardText> readFrame(const Source &source, const Frame &frame, const ReadOptions &options)
{
    Layout layout = layoutOf(frame);
    const std::vector<Line> &rows = layout.rows;
    if (isFarTooMuch(rows))
        return tl::unexpected(ReadError{.cause = Cause::TooLarge, .expected = options.longestSide});
    const std::optional<RowPattern> pattern = RowPattern::of(rows);
    if (!pattern)
        return tl::unexpected(ReadError{Cause::NoBoard});

    BoardText settings;
    return readSurroundings(source, frame, *pattern, layout.heading)
        .and_then([&] { return readSettings(source, before(source.all(), rows.front().text), settings); })
        .and_then([&] { return readSettings(source, after(source.all(), frame.whole), settings); })
        .and_then([&] { return layout.heading.checkCount(source, *pattern); })
        .and_then([&] { return measureGrid(source, rows, *pattern, options.longestSide); })
        .and_then(
            [&](Size size) { return layout.heading.checkSize(source, *pattern, size, options.longestSide); })
        .and_then([&] { return lightGrid(rows, *pattern, options.lit); })
        .map([&](Board board) {
            return BoardText{std::move(board), settings.rule, settings.goal, layout.heading.title()};
        });
}

} // namespace

ReadResult<BoardText> readRows(Source &source, const ReadOptions &options)
{
    return findFrame(source).and_then([&](const Frame &frame) { return readFrame(source, frame, options); });
}

} // namespace flipwise::text
