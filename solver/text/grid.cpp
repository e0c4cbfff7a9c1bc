#include "solver/text/grid.h"

#include <algorithm>

namespace flipwise::text {

namespace {

std::array<std::string, 2> symbolNames(const RowPattern &pattern)
{
    const Span symbols = pattern.symbols();
    return {excerpt(symbols.substr(0, 1)), excerpt(symbols.substr(1))};
}

/// Gaps that part the rows into equal blocks of two rows or more part boards.
ReadResult<void> checkOneBlock(const Source &source, std::span<const Line> rows)
{
    const std::size_t height = std::ranges::find_if(rows.subspan(1), &Line::followsGap) - rows.begin();
    if (height < 2 || height == rows.size() || rows.size() % height != 0)
        return {};
    for (std::size_t index = 1; index < rows.size(); ++index) {
        if (rows[index].followsGap != (index % height == 0))
            return {};
    }
    return source.refuse(rows[height].placeOf(0),
                         {.cause = Cause::SeveralBoards, .found = static_cast<int>(rows.size() / height)});
}

/// "101 010 101" may be one row, or three that lost their line ends.
ReadResult<void> checkOneRow(const Source &source, const Line &row)
{
    Span rest = row.text;
    const int groupWidth = Line(takeField(rest)).width();
    for (Span field = takeField(rest); !field.empty(); field = takeField(rest)) {
        if (Line(field).width() != groupWidth)
            return {};
    }
    if (row.fieldCount < 2 || row.fieldCount == row.width())
        return {};
    return source.refuse(row.placeOf(groupWidth), {.cause = Cause::UnclearRows, .found = row.fieldCount});
}

/// The first empty field of one row that the other row fills. They have as many delimiters.
std::optional<Span> firstHole(Span row, Span other, char32_t delimiter)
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

/// Refuses a table with an empty field where the next row has a cell. Passing over its separators would shift
/// the cells after it.
ReadResult<void> checkColumns(const Source &source, std::span<const Line> rows)
{
    for (const char32_t delimiter : Span(U",;\t|/")) {
        const auto count = [delimiter](const Line &row) { return std::ranges::count(row.text, delimiter); };
        for (std::size_t index = 1; index < rows.size(); ++index) {
            const Line &upper = rows[index - 1];
            const Line &lower = rows[index];
            if (count(upper) != count(lower))
                continue;
            for (const auto hole : {firstHole(upper.text, lower.text, delimiter),
                                    firstHole(lower.text, upper.text, delimiter)}) {
                if (hole)
                    return source.refuse(*hole, {Cause::EmptyCell});
            }
        }
    }
    return {};
}

/// Its symbol, or 0 if no cell is lit.
ReadResult<char32_t> litSymbol(const RowPattern &pattern, const std::optional<std::string> &lit)
{
    const Span symbols = pattern.symbols();
    if (lit) {
        const Source source(*lit);
        const Line named(source.all());
        if (named.width() == 1 && contains(symbols, named.cells.front()))
            return named.cells.front();
        if (symbols.size() == 1 && named.width() <= 1)
            return 0;
        return tl::unexpected(ReadError{
            .cause = Cause::LitSymbolAbsent, .text = excerpt(source.all()), .symbols = symbolNames(pattern)});
    }
    if (symbols == U"01")
        return U'1';
    static constexpr Span darkSymbols = U".-";
    const auto isDark = [](char32_t symbol) { return contains(darkSymbols, symbol); };
    if (std::ranges::count_if(symbols, isDark) != 1)
        return tl::unexpected(ReadError{.cause = Cause::WhichIsLit, .symbols = symbolNames(pattern)});
    const std::size_t other = symbols.find_first_not_of(darkSymbols);
    return other == Span::npos ? 0 : symbols[other];
}

} // namespace

ReadResult<void> checkRow(const Source &source, const Line &row, const RowPattern &pattern)
{
    if (const std::optional<int> stray = pattern.firstStray(row)) {
        Span place = row.placeOf(*stray);
        // Where each cell is a field of its own, the fault is a word such as "n/a", not its first letter.
        if (Span rest = row.text.substr(before(row.text, place).size()); pattern.isSpaced())
            place = takeWhile(rest, [](char32_t c) { return c == '/' || !isSeparator(c); });
        return source.refuse(
            place, {.cause = Cause::StraySymbol, .text = excerpt(place), .symbols = symbolNames(pattern)});
    }
    if (row.width() != pattern.width())
        return source.refuse(row.placeOf(pattern.width()),
                             {.cause = Cause::RowLength, .found = row.width(), .expected = pattern.width()});
    return {};
}

ReadResult<void> checkOutside(const Source &source, std::span<const Line> lines,
                              const std::optional<RowPattern> &pattern)
{
    for (const Line &line : lines) {
        const bool isCode =
            line.text.find_first_of(U"=(") != Span::npos && std::ranges::any_of(line.cells, isLetter);
        if (!isCode && (pattern ? pattern->mayBeRow(line) : looksLikeCells(line)))
            return source.refuse(line.placeOf(0), {Cause::RowOutside});
    }
    return {};
}

ReadResult<Size> measureGrid(const Source &source, std::span<const Line> rows, const RowPattern &pattern,
                             int longestSide)
{
    const ReadError tooLarge{.cause = Cause::TooLarge, .expected = longestSide};
    if (std::ssize(rows) > longestSide)
        return source.refuse(rows[longestSide].placeOf(0), tooLarge);
    const bool hasStray =
        std::ranges::any_of(rows, [&](const Line &row) { return pattern.firstStray(row).has_value(); });
    if (const auto checked = checkColumns(source, rows); !checked && !hasStray)
        return tl::unexpected(checked.error());
    for (const Line &row : rows) {
        if (const auto checked = checkRow(source, row, pattern); !checked)
            return tl::unexpected(checked.error());
    }
    if (pattern.width() > longestSide)
        return source.refuse(rows.front().placeOf(longestSide), tooLarge);
    return (rows.size() == 1 ? checkOneRow(source, rows.front()) : checkOneBlock(source, rows)).map([&] {
        return Size{static_cast<int>(rows.size()), pattern.width()};
    });
}

ReadResult<Board> lightGrid(std::span<const Line> rows, const RowPattern &pattern,
                            const std::optional<std::string> &lit)
{
    return litSymbol(pattern, lit).map([&](char32_t symbol) {
        Board board({static_cast<int>(rows.size()), pattern.width()});
        for (int row = 0; row < board.rows(); ++row)
            for (int column = 0; column < board.columns(); ++column)
                board.setLit({row, column}, rows[row].cells[column] == symbol);
        return board;
    });
}

} // namespace flipwise::text
