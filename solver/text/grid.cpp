#include "solver/text/steps.h"

#include <algorithm>
#include <cmath>

namespace flipwise::text {

namespace {

/// Pairs are positions if they stand in round brackets or under "row,col", or if most are too high for cells.
bool arePositions(const Block &block, const RowPattern &pattern)
{
    const std::vector<Line> &rows = block.rows;
    const auto isHigh = [&](const Line &row) { return pattern.hasStray(row); };
    const bool isNamed = !block.heading.empty() && isWord(block.heading.back().cells.substr(0, 6), "rowcol");
    if (isNamed && usualWidth(rows) == 2)
        return true;
    return std::ranges::all_of(rows, &Line::isPair)
           && (rows.back().isTuple || std::ranges::count_if(rows, isHigh) * 2 > std::ssize(rows));
}

/// The board that a lone row may stand for: its equal groups, or the squarest one that it would fill. That
/// must be nearly a square, unless the words above speak of a size.
std::optional<Size> foldedSize(const Block &block)
{
    const Line &row = block.rows.front();
    const int cells = row.width();
    Span rest = row.text;
    const int group = Line(takeField(rest)).width();
    if (row.fieldCount > 1 && group > 1 && group * row.fieldCount == cells)
        return Size{row.fieldCount, group};
    const int root = static_cast<int>(std::sqrt(cells));
    int side = root;
    while (cells % side != 0)
        --side;
    const bool isNearSquare = side == root && (side >= 4 || cells == 9);
    // As in "int board[2][3] = {…}" and "size=2x3".
    const auto hasSize = [side](const Line &line) {
        return line.text.find(U"][") != Span::npos || (side > 1 && namesSize(line.text));
    };
    const bool folds = isNearSquare || std::ranges::any_of(block.heading, hasSize);
    return folds ? std::optional(Size{side, cells / side}) : std::nullopt;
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

/// For a message, which names no more than two.
std::array<std::u32string, 2> namesOf(const std::u32string &symbols)
{
    return symbols.size() > 2 ? std::array<std::u32string, 2>()
                              : std::array{symbols.substr(0, 1), symbols.substr(1)};
}

void checkSymbols(const Line &row, const std::u32string &symbols, const Block &block,
                  const RowPattern &pattern)
{
    const std::size_t stray = row.cells.find_first_not_of(symbols.size() > 1 ? symbols + U'_' : symbols);
    if (stray == Span::npos)
        return;
    Span place = row.placeOf(static_cast<int>(stray));
    // Where each cell is a field of its own, the fault is a word such as "n/a", not its first letter.
    if (Span rest = row.text.substr(before(row.text, place).size()); pattern.isSpaced())
        place = takeWhile(rest, [](char32_t c) { return c == '/' || !isSeparator(c); });

    const int needed = std::max(highestState(block.rows), highestState({&row, 1})) + 1;
    if (pattern.isDigits && row.isDigits() && needed <= maxStates)
        refuse(place, {.cause = Cause::MoreStates,
                       .text = excerpt(place),
                       .found = needed,
                       .expected = static_cast<int>(symbols.size())});
    refuse(place, {.cause = Cause::StraySymbol, .text = excerpt(place), .symbols = namesOf(symbols)});
}

/// The size must be within the limit, and be what the text and the options say.
void checkSize(Size size, const Block &block, const ReadOptions &options)
{
    const std::vector<Line> &rows = block.rows;
    const int limit = options.longestSide;
    const auto isTooLarge = [limit](Size sides) { return std::max(sides.rows, sides.columns) > limit; };
    if (isTooLarge(size))
        refuse(std::ssize(rows) > limit ? rows[limit].placeOf(0) : rows.front().placeOf(limit),
               {.cause = Cause::TooLarge, .expected = limit});
    const auto compare = [&](Size stated, const Line &line) {
        if (isTooLarge(stated))
            refuse(line.placeOf(0), {.cause = Cause::TooLarge, .expected = limit});
        if (stated != size)
            refuse(line.placeOf(0), {.cause = Cause::SizeMismatch, .statedSize = stated, .actualSize = size});
    };
    compare(block.statedSize().value_or(size), block.sizeLine.value_or(rows.front()));
    compare(options.size.value_or(size), rows.front());
}

/// Two symbols at most, as the dark one and the lit one. A space stands for a state that no cell has.
std::u32string darkThenLit(const std::u32string &symbols, const std::optional<std::u32string> &lit)
{
    const std::u32string pair = (symbols + U' ').substr(0, 2);
    bool isFirstLit = contains(U".-", pair[1]);
    if (lit) {
        const std::u32string plain = plainText(*lit);
        const std::u32string named = Line(plain == minusOne ? minusOneSymbol : plain).cells;
        if (named.size() > 1 || (symbols.size() > 1 && (named.empty() || !contains(symbols, named[0]))))
            refuse({},
                   {.cause = Cause::LitSymbolAbsent, .text = excerpt(plain), .symbols = namesOf(symbols)});
        isFirstLit = named.starts_with(pair[0]);
    } else if (isFirstLit == contains(U".-", pair[0])) {
        refuse({}, {.cause = Cause::WhichIsLit, .symbols = namesOf(symbols)});
    }
    return {pair[isFirstLit ? 1 : 0], pair[isFirstLit ? 0 : 1]};
}

} // namespace

Board readGrid(const Block &block, const RowPattern &pattern, const PuzzleSettings &settings,
               const ReadOptions &options)
{
    const std::vector<Line> &rows = block.rows;
    // Of the rows as they are written, which for flat text is all cells.
    const int width = block.flatSize ? block.flatSize->cellCount() : usualWidth(rows);
    const Size size = block.flatSize.value_or(Size{static_cast<int>(rows.size()), width});
    const int states = std::clamp(settings.states.value_or(2), 2, maxStates);
    std::u32string symbols(pattern.isDigits || states > 2 ? digitsAndHole.substr(1, states)
                                                          : pattern.symbols);

    if (!options.size && arePositions(block, pattern))
        refuse(rows.front().placeOf(0), {.cause = Cause::Positions, .actualSize = size});
    for (const Line &row : rows)
        checkSymbols(row, symbols, block, pattern);
    // A lone row is taken as one only if its size or its wrap is stated, or it would fill no other board.
    const bool hasSize = options.size || block.sizeLine;
    if (rows.size() == 1 && !hasSize && !settings.wrap) {
        if (const std::optional<Size> folded = foldedSize(block);
            folded && folded->columns <= options.longestSide)
            refuse(rows.front().placeOf(0),
                   {.cause = Cause::WhichSize, .statedSize = *folded, .actualSize = size});
    }
    if (rows.size() > 1 || !hasSize)
        checkBlanks(rows);
    for (const Line &row : rows)
        row.checkWidth(width);
    // A size that does not match may have been no size after all, but a row with a fault.
    if (block.sizeLine && block.statedSize() != size && pattern.isNearlyRow(*block.sizeLine)) {
        checkSymbols(*block.sizeLine, symbols, block, pattern);
        block.sizeLine->checkWidth(width);
    }
    checkSize(size, block, options);

    if (states == 2 && (options.lit || !pattern.isDigits))
        symbols = darkThenLit(symbols, options.lit);
    return drawBoard(size, [&](Cell cell) {
        const int index = size.indexOf(cell);
        const std::size_t state = symbols.find(rows[index / width].cells[index % width]);
        return state == Span::npos ? Board::hole : static_cast<int>(state);
    });
}

} // namespace flipwise::text
