#include "solver/text/grid.h"

#include "solver/text/blanks.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace flipwise::text {

namespace {

/// The width of most rows. Later rows win a tie.
int usualWidth(std::span<const Line> rows)
{
    std::map<int, int> counts;
    int usual = 0;
    for (const Line &row : rows) {
        if (++counts[row.width()] >= counts[usual])
            usual = row.width();
    }
    return usual;
}

/// The board that a lone row may stand for: its equal groups, or the square or near square that it would
/// fill.
std::optional<Size> foldedSize(const Source &source, const Line &row)
{
    const int cells = row.width();
    Span rest = row.text;
    const int group = Line(takeField(rest)).width();
    if (row.fieldCount > 1 && group > 1 && group * row.fieldCount == cells)
        return Size{row.fieldCount, group};
    const int side = static_cast<int>(std::sqrt(cells));
    const bool isSquare = side >= 3 && side * side == cells;
    // As in "int board[2][3] = {…}".
    const bool hasSubscripts =
        row.role == Line::Role::Row && before(source.all(), row.text).find(U"][") != Span::npos;
    const bool folds = isSquare || hasSubscripts || (side >= 4 && cells % side == 0);
    return folds ? std::optional(Size{side, cells / side}) : std::nullopt;
}

/// As in "row,col".
bool namesCoordinates(const Line &line)
{
    return line.fieldCount == 2 && isWord(line.cells.substr(0, 6), "rowcol");
}

/// The highest digit of the rows that are all digits.
int highestState(std::span<const Line> rows)
{
    int highest = 0;
    for (const Line &row : rows) {
        for (const char32_t cell : row.isDigits() ? Span(row.cells) : Span())
            highest = isDigit(cell) ? std::max(highest, static_cast<int>(cell - '0')) : highest;
    }
    return highest;
}

class GridReader
{
public:
    GridReader(const Source &source, const Block &block, const RowPattern &pattern,
               const PuzzleSettings &settings, const ReadOptions &options)
        : m_source(source),
          m_block(block),
          m_pattern(pattern),
          m_settings(settings),
          m_options(options),
          m_width(block.flatSize ? block.flatSize->cellCount() : usualWidth(block.rows)),
          m_size(block.flatSize.value_or(Size{static_cast<int>(block.rows.size()), m_width})),
          m_states(std::clamp(settings.states.value_or(2), 2, maxStates)),
          m_symbols(pattern.isDigits() || m_states > 2 ? digitsAndHole.substr(1, m_states)
                                                       : pattern.symbols())
    {}

    ReadResult<Board> read() const
    {
        return checkNotPositions()
            .and_then([this] { return checkEachRow(&GridReader::checkSymbols); })
            .and_then([this] { return checkLayout(); })
            .and_then([this] { return checkEachRow(&GridReader::checkWidth); })
            .and_then([this] { return checkLimit(); })
            .and_then([this] { return checkSize(); })
            .and_then([this] { return statesBySymbol(); })
            .map([this](const std::u32string &symbols) {
                return drawBoard(m_size, [&](Cell cell) {
                    const int index = m_size.indexOf(cell);
                    const std::size_t state =
                        symbols.find(m_block.rows[index / m_width].cells[index % m_width]);
                    return state == Span::npos ? Board::hole : static_cast<int>(state);
                });
            });
    }

private:
    std::array<std::u32string, 2> symbolNames() const
    {
        return m_states > 2 ? std::array<std::u32string, 2>()
                            : std::array{m_symbols.substr(0, 1), m_symbols.substr(1)};
    }

    ReadResult<void> checkSymbols(const Line &row) const
    {
        const std::size_t stray =
            row.cells.find_first_not_of(m_symbols.size() > 1 ? m_symbols + U'_' : m_symbols);
        if (stray == Span::npos)
            return {};
        Span place = row.placeOf(static_cast<int>(stray));
        // Where each cell is a field of its own, the fault is a word such as "n/a", not its first letter.
        if (Span rest = row.text.substr(before(row.text, place).size()); m_pattern.isSpaced())
            place = takeWhile(rest, [](char32_t c) { return c == '/' || !isSeparator(c); });

        const int needed = std::max(highestState(m_block.rows), highestState({&row, 1})) + 1;
        if (m_pattern.isDigits() && row.isDigits() && needed <= maxStates)
            return m_source.refuse(
                place,
                {.cause = Cause::MoreStates, .text = excerpt(place), .found = needed, .expected = m_states});
        return m_source.refuse(
            place, {.cause = Cause::StraySymbol, .text = excerpt(place), .symbols = symbolNames()});
    }

    ReadResult<void> checkWidth(const Line &row) const
    {
        if (row.width() == m_width)
            return {};
        return m_source.refuse(row.placeOf(m_width),
                               {.cause = Cause::RowLength, .found = row.width(), .expected = m_width});
    }

    ReadResult<void> checkEachRow(ReadResult<void> (GridReader::*check)(const Line &) const) const
    {
        for (const Line &row : m_block.rows) {
            if (ReadResult<void> checked = (this->*check)(row); !checked)
                return checked;
        }
        return {};
    }

    ReadResult<void> checkNotPositions() const
    {
        const bool isUnderPositions =
            !m_block.heading.empty() && m_width == 2 && namesCoordinates(m_block.heading.back());
        if (m_options.size || !(isUnderPositions || m_pattern.arePositions(m_source, m_block.rows)))
            return {};
        return m_source.refuse(m_block.rows.front().placeOf(0),
                               {.cause = Cause::Positions, .actualSize = m_size});
    }

    /// A lone row is taken as one only if its size or its wrap is stated, or it would fill no other board.
    ReadResult<void> checkLayout() const
    {
        const Line &first = m_block.rows.front();
        if (m_block.rows.size() > 1)
            return checkBlanks(m_source, m_block.rows);
        if (m_options.size || m_block.sizeLine)
            return {};
        const std::optional<Size> folded = m_settings.wrap ? std::nullopt : foldedSize(m_source, first);
        if (!folded || folded->columns > m_options.longestSide)
            return checkBlanks(m_source, m_block.rows);
        return m_source.refuse(first.placeOf(0),
                               {.cause = Cause::WhichSize, .statedSize = *folded, .actualSize = m_size});
    }

    ReadResult<void> checkLimit() const
    {
        const int limit = m_options.longestSide;
        if (std::max(m_size.rows, m_size.columns) <= limit)
            return {};
        const std::vector<Line> &rows = m_block.rows;
        return m_source.refuse(std::ssize(rows) > limit ? rows[limit].placeOf(0)
                                                        : rows.front().placeOf(limit),
                               {.cause = Cause::TooLarge, .expected = limit});
    }

    ReadResult<void> checkSize() const
    {
        const std::optional<Line> &line = m_block.sizeLine;
        if (const std::optional<Size> stated = line ? statedSize(*line) : std::nullopt;
            stated && stated != m_size) {
            // It may have been no size line after all, but a row with a fault.
            if (auto asRow = checkSymbols(*line).and_then([&] { return checkWidth(*line); });
                !asRow && m_pattern.isNearlyRow(*line))
                return asRow;
            if (std::max(stated->rows, stated->columns) > m_options.longestSide)
                return m_source.refuse(line->placeOf(0),
                                       {.cause = Cause::TooLarge, .expected = m_options.longestSide});
            return m_source.refuse(
                line->placeOf(0),
                {.cause = Cause::SizeMismatch, .statedSize = *stated, .actualSize = m_size});
        }
        if (m_options.size && m_options.size != m_size)
            return m_source.refuse(
                m_block.rows.front().placeOf(0),
                {.cause = Cause::SizeMismatch, .statedSize = *m_options.size, .actualSize = m_size});
        return {};
    }

    /// The symbols from state 0 up. A space stands for a state that no cell has.
    ReadResult<std::u32string> statesBySymbol() const
    {
        if (m_states > 2 || (m_pattern.isDigits() && !m_options.lit))
            return m_symbols;
        std::u32string pair = (m_symbols + U' ').substr(0, 2);
        const std::u32string swapped{pair[1], pair[0]};
        if (m_options.lit) {
            const Source source(*m_options.lit);
            const std::u32string named = Line(source.all()).cells;
            if (named.size() == 1 && contains(m_symbols, named.front()))
                return named.front() == pair[1] ? pair : swapped;
            if (m_symbols.size() == 1 && named.size() <= 1)
                return pair;
            return tl::unexpected(ReadError{
                .cause = Cause::LitSymbolAbsent, .text = excerpt(source.all()), .symbols = symbolNames()});
        }
        const auto isDark = [](char32_t symbol) { return contains(U".-", symbol); };
        if (isDark(pair[0]) == isDark(pair[1]))
            return tl::unexpected(ReadError{.cause = Cause::WhichIsLit, .symbols = symbolNames()});
        return isDark(pair[0]) ? pair : swapped;
    }

    const Source &m_source;
    const Block &m_block;
    const RowPattern &m_pattern;
    const PuzzleSettings &m_settings;
    const ReadOptions &m_options;
    /// Of the rows as they are written, which for flat text is all cells.
    int m_width;
    Size m_size;
    int m_states;
    std::u32string m_symbols;
};

} // namespace

ReadResult<Board> readGrid(const Source &source, const Block &block, const RowPattern &pattern,
                           const PuzzleSettings &settings, const ReadOptions &options)
{
    return GridReader(source, block, pattern, settings, options).read();
}

} // namespace flipwise::text
