#include "solver/text/reader.h"

#include <utility>

namespace flipwise::text {

namespace {

using Break = Line::Break;

/// The height that is stated above the rows, or 0.
int statedHeight(const Block &block)
{
    return block.sizeLine ? sizeIn(block.sizeLine->text)->rows : block.notes.board.size.rows;
}

/// The number above a block, if it is only one. Otherwise 0.
int loneNumber(const Block &block)
{
    return block.sizeLine && block.sizeLine->fieldCount == 1 && block.sizeLine->isDigits()
               ? statedHeight(block)
               : 0;
}

void markEvery(Lines &rows, std::size_t height)
{
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index].follows = index % height == 0 ? Break::Board : Break::None;
}

/// Blank lines part boards that are equally high or unequally wide. Around lone rows they are mere spacing.
void markGaps(Lines &rows)
{
    std::vector<Size> pieces;
    for (const Line &row : rows) {
        if (pieces.empty() || row.follows == Break::Gap)
            pieces.emplace_back();
        pieces.back() = {pieces.back().rows + 1, row.width()};
    }
    const auto differIn = [&](int Size::*side) {
        return std::ranges::adjacent_find(pieces, std::not_equal_to(), side) != pieces.end();
    };
    if (std::ranges::count_if(pieces, [](Size piece) { return piece.rows > 1; }) < 2)
        return;
    if (differIn(&Size::rows) && !differIn(&Size::columns))
        refuse(rows[pieces.front().rows].placeOf(0),
               {.cause = Cause::WhichGaps,
                .actualSize = {static_cast<int>(rows.size()), pieces.front().columns}});
    for (Line &row : rows)
        row.follows = row.follows == Break::Gap ? Break::Board : row.follows;
}

/// The rows in lines such as "101/010", each of which is a board. None unless all are.
Lines rowsWithin(std::span<const Line> lines)
{
    Lines all;
    for (const Line &line : lines.first(std::min<std::size_t>(lines.size(), maxBoardsInText + 1))) {
        Lines rows = lines.size() == 1 ? splitAt(line.text, U"|/") : markedRows(line.text, U"|/");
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

/// Takes the lines in turn. Rows gather in the open block, which words, a size or a break close.
class Cutter
{
public:
    Cutter(const RowPattern &pattern, const ReadOptions &options)
        : m_pattern(pattern), m_size(options.size), m_open{Notes(options)}
    {}

    void take(Line line, const Line *next)
    {
        if (line.role == Line::Role::Switch) {
            m_open.switches.push_back(std::move(line));
        } else if (next == nullptr && isEndMark(line)) {
            close();
        } else if (next != nullptr && isSizeLine(line, *next)) {
            close();
            m_count = m_open.sizeLine ? m_open.sizeLine : m_count;
            m_open.sizeLine = std::move(line);
        } else if (isWords(line, next == nullptr)) {
            close();
            m_words.push_back(line);
            m_open.notes.takeLine(line);
        } else if (line.role == Line::Role::Outside) {
            refuse(line.placeOf(0), {Cause::RowOutside});
        } else {
            if (line.follows == Break::Board)
                close();
            m_open.rows.push_back(std::move(line));
        }
    }

    std::vector<Block> finish()
    {
        close();
        if (m_blocks.empty())
            refuse({}, {Cause::NoBoard});
        if (m_open.sizeLine)
            refuse(m_open.sizeLine->placeOf(0),
                   {.cause = Cause::SizeMismatch, .statedSize = *sizeIn(m_open.sizeLine->text)});
        // A lone row that is unlike the other boards' may be a title, or a piece of one of them.
        for (const Block &block : m_blocks) {
            const PuzzleSettings settings = block.notes.settings();
            if (m_blocks.size() > 1 && block.rows.size() == 1 && statedHeight(block) == 0 && !settings.wrap
                && block.switches.empty() && !m_size)
                block.rows.front().checkWidth(m_pattern.width);
        }
        if (!m_count)
            takeCount();
        if (const int found = static_cast<int>(m_blocks.size());
            m_count && sizeIn(m_count->text)->rows != found)
            refuse(m_count->placeOf(0),
                   {.cause = Cause::CountMismatch, .found = found, .expected = sizeIn(m_count->text)->rows});
        takeClosingWords();
        return std::move(m_blocks);
    }

private:
    bool isComplete() const
    {
        return !m_open.rows.empty() && statedHeight(m_open) == std::ssize(m_open.rows);
    }

    /// Some judges end their input with "end", or with a size of "0 0".
    bool isEndMark(const Line &line) const
    {
        return isAmong(line.cells, U"end")
               || (isComplete() && isAmong(line.cells, U"0 00")
                   && (line.width() != m_open.rows.back().width()
                       || line.fieldCount != m_open.rows.back().fieldCount));
    }

    /// A size may stand above the first rows, under a count at the top, and between boards that have sizes.
    /// There, a line that reads as one is one, unless it is written like the row under it.
    bool isSizeLine(const Line &line, const Line &next) const
    {
        const bool isAtTop = m_blocks.empty() && !m_count && loneNumber(m_open) > 0;
        const bool mayStand = m_open.rows.empty()
                                  ? !m_open.sizeLine || isAtTop
                                  : m_open.sizeLine && (line.follows != Break::None || isComplete());
        if (!mayStand || line.role == Line::Role::Row || !sizeIn(line.text) || m_open.notes.isUnderOwnHeader()
            || (m_size && line.width() == m_size->cellCount()))
            return false;
        if ((isComplete() && line.fieldCount == 2) || (line.width() == 1 && m_pattern.width > 1))
            return true;
        const bool isLikeNext = line.width() == next.width() && next.isDigits();
        if (m_pattern.hasStray(line))
            return !isLikeNext || line.fieldCount > 1 || !line.isDigits();
        return !isLikeNext && line.width() != m_pattern.width && next.role != Line::Role::Switch
               && next.role != Line::Role::Words;
    }

    /// A line is words unless passing over it might lose a row.
    bool isWords(const Line &line, bool isLast) const
    {
        if (line.role == Line::Role::Words || line.role == Line::Role::Row)
            return line.role == Line::Role::Words;
        if (line.role == Line::Role::Outside)
            return !m_pattern.mayBeRow(line)
                   || (containsAny(line.text, U"=:(") && std::ranges::any_of(line.text, isLetter));
        // Words right under a row are more likely a garbled row, unless boards here have titles.
        const bool mayFollow = (!m_words.empty() || m_open.sizeLine) && !(isLast && m_blocks.empty());
        return !m_pattern.mayBeRow(line) && (m_open.rows.empty() || line.follows != Break::None || mayFollow);
    }

    void close()
    {
        Lines &rows = m_open.rows;
        if (rows.empty())
            return;
        if (Lines within = rowsWithin(rows); !within.empty())
            rows = std::move(within);
        else if (m_size && m_size->rows > 1 && m_size->cellCount() == rows.front().width())
            markEvery(rows, 1);
        else if (m_size && rows.size() % m_size->rows == 0)
            markEvery(rows, rows.front().width() == 1 && rows.size() % m_size->cellCount() == 0
                                ? m_size->cellCount()
                                : m_size->rows);
        else if (!isComplete())
            markGaps(rows);
        addBoards(m_open);
        m_open.notes.nextBoard();
        m_words.clear();
    }

    /// The first board takes the size line and the title, and the last one the switches.
    void addBoards(Block &run)
    {
        run.rows.front().follows = Break::Board;
        for (Line &row : std::exchange(run.rows, {})) {
            if (row.follows == Break::Board) {
                m_blocks.push_back({run.notes, std::exchange(run.sizeLine, {})});
                run.notes.board.title.clear();
                run.notes.board.titleSizes.clear();
            }
            if (m_blocks.size() > maxBoardsInText)
                refuse({}, {.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
            m_blocks.back().rows.push_back(std::move(row));
        }
        m_blocks.back().switches = std::exchange(run.switches, {});
    }

    /// A lone number at the top is the side of the first board if it can be, and otherwise the number of
    /// boards, whose rows may run on.
    void takeCount()
    {
        Block &first = m_blocks.front();
        const int number = loneNumber(first);
        const int rows = static_cast<int>(first.rows.size());
        const int columns = first.rows.back().width();
        if (number == 0 || std::int64_t{number} * number == std::int64_t{rows} * columns)
            return;
        const bool runsOn = rows % number == 0 && rows / number > 1 && columns > 2
                            && (number != columns || rows == number * number);
        if (m_blocks.size() > 1 || m_size || runsOn)
            m_count = std::exchange(first.sizeLine, {});
        if (m_blocks.size() == 1 && !m_size && runsOn) {
            Block run = std::move(first);
            m_blocks.clear();
            markEvery(run.rows, rows / number);
            addBoards(run);
        }
    }

    /// Words below the last board belong to it, but a setting there may have been meant for all.
    void takeClosingWords()
    {
        const auto boards = std::ranges::count_if(
            m_blocks, [](const Block &block) { return block.notes.board.pictureName.empty(); });
        Notes &notes = m_blocks.back().notes;
        const Notes::OfOneBoard above = notes.board;
        if (boards > 1 && !m_open.notes.board.stated.empty())
            refuse(m_words.back().text, {Cause::SettingBelow});
        for (const Line &line : m_words)
            notes.takeLine(line);
        notes.board.title = above.title;
        notes.board.titleSizes = above.titleSizes;
        if (const Span name = m_open.notes.board.pictureName; !name.empty())
            refuse(name, {.cause = Cause::BadSetting, .text = excerpt(name), .example = "goal=on, goal=off"});
    }

    const RowPattern &m_pattern;
    std::optional<Size> m_size;
    std::vector<Block> m_blocks;
    Block m_open;
    /// Since the last board.
    Lines m_words;
    std::optional<Line> m_count;
};

} // namespace

std::vector<Block> cutIntoBlocks(Lines lines, const RowPattern &pattern, const ReadOptions &options)
{
    Cutter cutter(pattern, options);
    for (std::size_t index = 0; index < lines.size(); ++index)
        cutter.take(std::move(lines[index]), index + 1 < lines.size() ? &lines[index + 1] : nullptr);
    return cutter.finish();
}

} // namespace flipwise::text
