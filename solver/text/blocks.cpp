#include "solver/text/steps.h"

#include <algorithm>
#include <utility>

namespace flipwise::text {

namespace {

// What a line is. `open` is the block that the lines before it have begun.

/// Whether the block has all the rows that its size line promises.
bool isComplete(const Block &open)
{
    return open.statedSize().value_or(Size{-1, -1}).rows == std::ssize(open.rows);
}

/// The number above a block, if it is only one. Otherwise 0.
int loneNumber(const Block &block)
{
    const std::optional<Line> &line = block.sizeLine;
    return line && line->fieldCount == 1 && line->isDigits() ? line->asSize().value_or(Size{}).rows : 0;
}

/// Some judges end their input with a size of "0 0".
bool isEndMark(const Line &line, const Block &open)
{
    return isComplete(open) && (line.cells == U"0" || line.cells == U"00")
           && (line.width() != open.rows.back().width() || line.fieldCount != open.rows.back().fieldCount);
}

/// A size may stand above the first rows, under a count at the top, and between boards that have sizes.
bool expectsSize(const Line &line, const Block &open, bool isAtTop)
{
    if (open.rows.empty())
        return !open.sizeLine || (isAtTop && loneNumber(open) > 0);
    return open.sizeLine && (line.follows != Line::Break::None || isComplete(open));
}

/// Where a size may stand, a line that reads as one is one, unless it is written like the rows around it.
bool isSizeLine(const Line &line, const Line &next, const Block &open, const RowPattern &pattern)
{
    if (line.role == Line::Role::Row || line.cells.starts_with('0') || !line.asSize())
        return false;
    const bool isLikeLastSize =
        open.sizeLine && isComplete(open) && line.fieldCount == 2 && open.sizeLine->fieldCount == 2;
    const bool isAboveSize = line.fieldCount == 1 && next.asSize()
                             && (next.fieldCount == 2 ? pattern.hasStray(next) || !pattern.isSpaced()
                                                      : line.cells == U"1" && next.width() < pattern.width());
    const bool isLikeNext = line.width() == next.width() && next.isDigits();
    if (isLikeLastSize || isAboveSize)
        return true;
    if (pattern.hasStray(line))
        return !isLikeNext || line.width() == 1 || line.fieldCount > 1 || !line.isDigits();
    return !isLikeNext && !next.isSetting() && !(pattern.isRow(line) && pattern.isNearlyRow(line));
}

/// A line is words unless passing over it might lose a row.
bool isWords(const Line &line, bool isLastOfOnlyBoard, const Block &open, const RowPattern &pattern)
{
    if (line.isSetting() || line.role == Line::Role::Row)
        return line.isSetting();
    if (line.role == Line::Role::Outside)
        return !pattern.mayBeRow(line) || line.isCode();
    if (pattern.mayBeRow(line))
        return false;
    if (open.rows.empty())
        return !isLastOfOnlyBoard;
    // Words right under a row are more likely a garbled row, unless boards here have titles.
    const bool hasHeading = !open.heading.empty() || open.sizeLine;
    return line.follows != Line::Break::None || isWord(line.cells, "end")
           || (hasHeading && !isLastOfOnlyBoard);
}

// Where boards begin in a run of rows. Each rule marks those rows, and addBoards() cuts there.

void markEvery(std::vector<Line> &rows, std::size_t height)
{
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index].follows = index % height == 0 ? Line::Break::Board : Line::Break::None;
}

/// Gaps part boards if each piece has two rows or more, and the pieces are equally high or unequally wide.
void markGaps(std::vector<Line> &rows)
{
    std::vector<Size> pieces;
    for (const Line &row : rows) {
        if (pieces.empty() || row.follows == Line::Break::Gap)
            pieces.emplace_back();
        pieces.back() = {pieces.back().rows + 1, row.width()};
    }
    const auto differIn = [&](int Size::*side) {
        return std::ranges::adjacent_find(pieces, std::not_equal_to(), side) != pieces.end();
    };
    if (std::ranges::min(pieces, {}, &Size::rows).rows < 2
        || (differIn(&Size::rows) && !differIn(&Size::columns)))
        return;
    for (Line &row : rows)
        row.follows = row.follows == Line::Break::Gap ? Line::Break::Board : row.follows;
}

/// The rows in lines such as "101/010", each of which is a board. None unless all are.
std::vector<Line> rowsWithin(std::span<const Line> lines)
{
    std::vector<Line> all;
    for (const Line &line : lines.first(std::min<std::size_t>(lines.size(), maxBoardsInText + 1))) {
        std::vector<Line> rows = lines.size() == 1 ? splitAt(line.text, U"|/") : markedRows(line.text, U"|/");
        if (rows.size() < 2)
            rows = markedRows(line.text, U";");
        int cells = 0;
        for (const Line &row : rows)
            cells += row.width();
        // With decimal commas, as in "1,0;0,0", the pieces have more cells than the line.
        if (cells != line.width())
            return {};
        markEvery(rows, rows.size());
        std::ranges::move(rows, std::back_inserter(all));
    }
    return all;
}

void markBoards(Block &run, std::optional<Size> size)
{
    const std::optional<Size> stated = run.statedSize();
    const Size flat = (size || run.rows.size() > 1 ? size : stated).value_or(Size{});
    if (std::vector<Line> rows = rowsWithin(run.rows); !rows.empty()) {
        run.rows = std::move(rows);
    } else if (flat.rows > 1 && std::int64_t{flat.rows} * flat.columns == run.rows.front().width()) {
        run.flatSize = flat;
        markEvery(run.rows, 1);
    } else if (size && run.rows.size() % size->rows == 0) {
        markEvery(run.rows, size->rows);
    } else if (!isComplete(run)) {
        markGaps(run.rows);
    }
}

/// The first board keeps what stands above the run.
void addBoards(std::vector<Block> &blocks, Block run)
{
    run.rows.front().follows = Line::Break::Board;
    for (Line &row : std::exchange(run.rows, {})) {
        if (row.follows == Line::Break::Board)
            blocks.push_back(std::exchange(run, {.flatSize = run.flatSize}));
        if (blocks.size() > maxBoardsInText)
            refuse({}, {.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
        blocks.back().rows.push_back(std::move(row));
    }
}

/// Lone numbers that count up from 1 are titles. One at the top is the side of the first board if it can be,
/// and otherwise the number of boards, whose rows may run on. Then its line is removed and returned.
std::optional<Line> takeCount(std::vector<Block> &blocks, const RowPattern &pattern, bool isSizeGiven)
{
    int ordinal = 0;
    const auto isNext = [&](const Block &block) { return loneNumber(block) == ++ordinal; };
    if (blocks.size() > 1 && std::ranges::all_of(blocks, isNext)) {
        for (Block &block : blocks)
            block.heading.push_back(*std::exchange(block.sizeLine, {}));
    }
    Block &first = blocks.front();
    const int number = loneNumber(first);
    const int rows = static_cast<int>(first.rows.size());
    const int columns = first.rows.back().width();
    if (number == 0 || (first.flatSize ? !isSizeGiven : number == rows && number == columns))
        return std::nullopt;
    if (blocks.size() > 1)
        return std::exchange(first.sizeLine, {});
    const bool runsOn = rows % number == 0 && rows / number > 1
                        && (number != columns || rows == number * number)
                        && (number > 1 || !pattern.isNearlyRow(*first.sizeLine));
    if (!runsOn)
        return std::nullopt;
    Block run = std::move(first);
    blocks.clear();
    std::optional<Line> count = std::exchange(run.sizeLine, {});
    markEvery(run.rows, rows / number);
    addBoards(blocks, std::move(run));
    return count;
}

void checkCount(const std::optional<Line> &count, int found)
{
    if (const int stated = count ? count->asSize()->rows : found; stated != found)
        refuse(count->placeOf(0), {.cause = Cause::CountMismatch, .found = found, .expected = stated});
}

} // namespace

Layout cutIntoBlocks(std::vector<Line> lines, const RowPattern &pattern, std::optional<Size> size)
{
    std::vector<Block> blocks;
    Block open;
    std::optional<Line> count;
    const auto close = [&] {
        if (open.rows.empty())
            return;
        markBoards(open, size);
        addBoards(blocks, std::exchange(open, {}));
    };
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line &line = lines[index];
        const bool isLast = index + 1 == lines.size();
        if (isLast && isEndMark(line, open))
            break;
        const bool isFlatBoard = size && line.width() == size->cellCount();
        if (!isLast && !isFlatBoard && expectsSize(line, open, blocks.empty() && !count)
            && isSizeLine(line, lines[index + 1], open, pattern)) {
            close();
            count = open.sizeLine ? open.sizeLine : count;
            open.sizeLine = std::move(line);
        } else if (isWords(line, isLast && blocks.empty(), open, pattern)) {
            close();
            open.heading.push_back(std::move(line));
        } else if (line.role == Line::Role::Outside) {
            refuse(line.placeOf(0), {Cause::RowOutside});
        } else {
            if (line.follows == Line::Break::Board)
                close();
            open.rows.push_back(std::move(line));
        }
    }
    close();
    if (blocks.empty())
        refuse({}, {Cause::NoBoard});
    if (open.sizeLine)
        refuse(open.sizeLine->placeOf(0), {.cause = Cause::SizeMismatch, .statedSize = *open.statedSize()});

    if (!count)
        count = takeCount(blocks, pattern, size.has_value());
    checkCount(count, static_cast<int>(blocks.size()));
    return {std::move(blocks), std::move(open.heading)};
}

} // namespace flipwise::text
