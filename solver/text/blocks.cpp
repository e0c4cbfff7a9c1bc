#include "solver/text/blocks.h"

#include "solver/text/board_text.h"

#include <algorithm>
#include <utility>

namespace flipwise::text {

namespace {

using Rows = std::vector<Line>;

std::vector<Rows> cutWhere(Rows rows, auto startsBoard)
{
    std::vector<Rows> pieces;
    for (std::size_t index = 0; index < rows.size() && pieces.size() <= maxBoardsInText; ++index) {
        if (index == 0 || startsBoard(index, rows[index]))
            pieces.emplace_back();
        pieces.back().push_back(std::move(rows[index]));
    }
    return pieces;
}

std::vector<Rows> cutEvery(Rows rows, std::size_t height)
{
    return cutWhere(std::move(rows),
                    [height](std::size_t index, const Line &) { return index % height == 0; });
}

/// Gaps part boards if each piece has two rows or more, and the pieces are equally high or unequally wide.
std::vector<Rows> cutAtGaps(Rows rows)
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
    const bool areBoards = std::ranges::min(pieces, {}, &Size::rows).rows > 1
                           && (!differIn(&Size::rows) || differIn(&Size::columns));
    return cutWhere(std::move(rows), [&](std::size_t, const Line &row) {
        return areBoards && row.follows == Line::Break::Gap;
    });
}

/// Lines such as "101/010", each a board. None unless all are.
std::vector<Rows> boardsInLines(const Rows &lines)
{
    std::vector<Rows> boards;
    for (const Line &line :
         std::span(lines).first(std::min<std::size_t>(lines.size(), maxBoardsInText + 1))) {
        Rows rows = lines.size() == 1 ? splitAt(line.text, U"|/") : markedRows(line.text, U"|/");
        if (rows.size() < 2)
            rows = markedRows(line.text, U";");
        int cells = 0;
        for (const Line &row : rows)
            cells += row.width();
        // With decimal commas, as in "1,0;0,0", the pieces have more cells than the line.
        if (cells != line.width())
            return {};
        boards.push_back(std::move(rows));
    }
    return boards;
}

std::optional<int> loneNumber(const std::optional<Line> &line)
{
    return line && line->fieldCount == 1 && line->isDigits() ? std::optional(statedSize(*line)->rows)
                                                             : std::nullopt;
}

class Cutter
{
public:
    Cutter(const Source &source, const RowPattern &pattern, std::optional<Size> size)
        : m_source(source), m_pattern(pattern), m_size(size)
    {}

    ReadResult<Layout> cut(std::vector<Line> lines)
    {
        for (std::size_t index = 0; index < lines.size() && m_blocks.size() <= maxBoardsInText; ++index) {
            Line &line = lines[index];
            const Line *next = index + 1 < lines.size() ? &lines[index + 1] : nullptr;
            if (next == nullptr && isEndMark(line))
                break;
            if (isSize(line, next)) {
                close();
                m_count = m_open.sizeLine ? m_open.sizeLine : m_count;
                m_open.sizeLine = std::move(line);
            } else if (isWords(line, next)) {
                close();
                m_open.heading.push_back(std::move(line));
            } else if (line.isOutside()) {
                return m_source.refuse(line.placeOf(0), {Cause::RowOutside});
            } else {
                if (line.follows == Line::Break::Board)
                    close();
                m_open.rows.push_back(std::move(line));
            }
        }
        close();
        if (m_blocks.empty())
            return tl::unexpected(ReadError{Cause::NoBoard});
        if (m_open.sizeLine && m_blocks.size() <= maxBoardsInText)
            return m_source.refuse(
                m_open.sizeLine->placeOf(0),
                {.cause = Cause::SizeMismatch, .statedSize = *statedSize(*m_open.sizeLine)});
        std::vector<Line> closing = std::move(m_open.heading);
        if (!m_count)
            findCount();
        return checkCount().map([&] { return Layout{std::move(m_blocks), std::move(closing)}; });
    }

private:
    /// Whether the open board has all the rows that its size line promises.
    bool isComplete() const
    {
        return m_open.sizeLine && !m_open.rows.empty()
               && std::ssize(m_open.rows) == statedSize(*m_open.sizeLine)->rows;
    }

    /// Some judges end their input with a size of "0 0".
    bool isEndMark(const Line &line) const
    {
        return isComplete() && (line.cells == U"0" || line.cells == U"00")
               && (line.width() != m_open.rows.back().width()
                   || line.fieldCount != m_open.rows.back().fieldCount);
    }

    /// A size may stand above the first rows, after a count, and between boards that have sizes.
    bool expectsSize(const Line &line) const
    {
        if (!m_open.rows.empty())
            return isComplete() || (m_open.sizeLine && line.follows != Line::Break::None);
        return !m_open.sizeLine || (m_blocks.empty() && !m_count && loneNumber(m_open.sizeLine));
    }

    bool isSize(const Line &line, const Line *next) const
    {
        const bool isFlatBoard = m_size && line.width() == m_size->cellCount();
        if (line.role == Line::Role::Row || line.role == Line::Role::Code || next == nullptr || isFlatBoard
            || !expectsSize(line) || line.cells.starts_with('0') || !statedSize(line))
            return false;
        if (isComplete() && line.fieldCount == 2 && m_open.sizeLine->fieldCount == 2)
            return true;
        // A number that is written like the rows around it is one of them.
        const bool isLikeNext = line.width() == next->width() && next->isDigits();
        if (line.fieldCount == 1 && next->fieldCount == 2
            && (m_pattern.firstStray(*next) || !m_pattern.isSpaced()) && statedSize(*next))
            return true;
        if (m_pattern.firstStray(line))
            return !isLikeNext || line.width() == 1 || line.fieldCount > 1 || !line.isDigits();
        return !isLikeNext && !next->isSetting && !(m_pattern.isRow(line) && m_pattern.isNearlyRow(line));
    }

    bool isWords(const Line &line, const Line *next) const
    {
        if (line.isSetting || line.role == Line::Role::Row)
            return line.isSetting;
        if (line.isOutside())
            return !m_pattern.mayBeRow(line) || isCode(line);
        if (m_pattern.mayBeRow(line))
            return false;
        if (m_open.rows.empty())
            return next != nullptr || !m_blocks.empty();
        // Words right under a row are more likely a garbled row, unless boards here have titles.
        const bool hasHeading = !m_open.heading.empty() || m_open.sizeLine;
        return line.follows != Line::Break::None || isWord(line.cells, "end")
               || (hasHeading && (next != nullptr || !m_blocks.empty()));
    }

    /// Ends the open run of rows, which may be several boards.
    void close()
    {
        if (m_open.rows.empty())
            return;
        Rows rows = std::exchange(m_open.rows, {});
        const std::optional<Size> stated = m_open.sizeLine ? statedSize(*m_open.sizeLine) : std::nullopt;
        std::optional<Size> flatSize = m_size || rows.size() > 1 ? m_size : stated;
        if (flatSize
            && (flatSize->rows == 1
                || std::int64_t{flatSize->rows} * flatSize->columns != rows.front().width()))
            flatSize.reset();

        std::vector<Rows> pieces = boardsInLines(rows);
        if (!pieces.empty())
            flatSize.reset();
        else if (flatSize)
            pieces = cutEvery(std::move(rows), 1);
        else if (m_size && rows.size() % m_size->rows == 0)
            pieces = cutEvery(std::move(rows), m_size->rows);
        else if (stated && stated->rows == std::ssize(rows))
            pieces.push_back(std::move(rows));
        else
            pieces = cutAtGaps(std::move(rows));
        add(std::move(pieces), flatSize);
    }

    void add(std::vector<Rows> pieces, std::optional<Size> flatSize = {})
    {
        for (Rows &piece : pieces) {
            m_open.rows = std::move(piece);
            m_open.flatSize = flatSize;
            m_blocks.push_back(std::exchange(m_open, {}));
        }
    }

    /// Lone numbers that count up from 1 are titles. One at the top is the side of the first board if it can
    /// be, and otherwise the number of boards, whose rows may run on.
    void findCount()
    {
        int ordinal = 0;
        if (m_blocks.size() > 1 && std::ranges::all_of(m_blocks, [&](const Block &block) {
                return loneNumber(block.sizeLine) == ++ordinal;
            })) {
            for (Block &block : m_blocks)
                block.heading.push_back(*std::exchange(block.sizeLine, {}));
        }
        Block &first = m_blocks.front();
        const int number = loneNumber(first.sizeLine).value_or(0);
        const int rows = static_cast<int>(first.rows.size());
        const int columns = first.rows.back().width();
        if (number == 0 || (first.flatSize ? !m_size : number == rows && number == columns))
            return;
        const bool runsOn = m_blocks.size() == 1 && rows % number == 0 && rows / number > 1
                            && (number != columns || rows == number * number)
                            && (number > 1 || !m_pattern.isNearlyRow(*first.sizeLine));
        if (runsOn || m_blocks.size() > 1)
            m_count = std::exchange(first.sizeLine, {});
        if (runsOn) {
            m_open = std::move(first);
            m_blocks.clear();
            add(cutEvery(std::move(m_open.rows), rows / number));
        }
    }

    ReadResult<void> checkCount() const
    {
        const int found = static_cast<int>(m_blocks.size());
        if (found > maxBoardsInText)
            return tl::unexpected(ReadError{.cause = Cause::TooManyBoards, .expected = maxBoardsInText});
        if (const int count = m_count ? statedSize(*m_count)->rows : found; count != found)
            return m_source.refuse(m_count->placeOf(0),
                                   {.cause = Cause::CountMismatch, .found = found, .expected = count});
        return {};
    }

    const Source &m_source;
    const RowPattern &m_pattern;
    std::optional<Size> m_size;
    std::vector<Block> m_blocks;
    Block m_open;
    std::optional<Line> m_count;
};

} // namespace

std::u32string Block::title() const
{
    for (const Line &line : heading) {
        const Span text = line.text;
        const std::size_t first = text.find_first_not_of(U" \t,;\"#%/\uFFFD\u200C");
        const std::size_t last = text.find_last_not_of(U" \t,;\":\uFFFD\u200C");
        const bool namesColumns =
            text.find_first_of(U"|,;\t", first) < last
            && (line.fieldCount == line.width() || line.fieldCount == rows.front().width());
        if (line.role != Line::Role::Code && !line.isSetting && !contains(text, '=') && !namesColumns
            && first != Span::npos && last != Span::npos)
            return excerpt(text.substr(first, last + 1 - first));
    }
    return {};
}

ReadResult<Layout> cutIntoBlocks(const Source &source, std::vector<Line> lines, const RowPattern &pattern,
                                 std::optional<Size> size)
{
    return Cutter(source, pattern, size).cut(std::move(lines));
}

} // namespace flipwise::text
