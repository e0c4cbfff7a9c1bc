// A game ID of Flip is "WxH:matrix,grid". Both parts are hex, most significant bit first, with cells in
// reading order. Bit i * N + j of the matrix says that tap i flips cell j, and a 1 in the grid is a dark
// cell. A saved game is lines of "KEY:LENGTH:VALUE".

#include "solver/text/reader.h"

namespace flipwise::text {

namespace {

bool isHex(char32_t c)
{
    return isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'f');
}

bool bitAt(Span hex, std::size_t index)
{
    const char32_t c = toLower(hex[index / 4]);
    const unsigned value = isDigit(c) ? c - '0' : c - 'a' + 10;
    return ((value >> (3 - index % 4)) & 1U) != 0;
}

/// Removes the mark, also where a link has encoded it.
bool takeMark(Span &text, Span mark, Span encoded)
{
    const bool isEncoded = isAmong(text.substr(0, encoded.size()), encoded);
    text.remove_prefix(isEncoded ? encoded.size() : 0);
    return isEncoded || takeOneOf(text, mark);
}

/// Width comes first. A letter for the kind of shapes may follow.
std::optional<Size> takeFlipSize(Span &id)
{
    const std::optional<int> width = takeNumber(id);
    const std::optional<int> height = width && takeOneOf(id, U"x") ? takeNumber(id) : std::nullopt;
    takeOneOf(id, U"cr");
    return height ? std::optional(Size{*height, *width}) : std::nullopt;
}

tl::unexpected<ReadError> damagedFlipGame()
{
    return tl::unexpected(ReadError{Cause::DamagedFlipGame});
}

ReadResult<Puzzle> readDescription(Size size, Span text)
{
    const Span matrix = takeWhile(text, isHex);
    takeMark(text, U",", U"%2c");
    const Span grid = takeWhile(text, isHex);
    const std::uint64_t count = std::uint64_t{1} * size.rows * size.columns;
    if (count == 0 || !text.empty() || grid.size() != (count + 3) / 4
        || matrix.size() != (count * count + 3) / 4)
        return damagedFlipGame();

    // Far more than Flip makes, and few enough for a game file.
    constexpr int mostLinks = 200'000;
    Puzzle puzzle{
        {Rule::Plus}, Goal::On, drawBoard(size, [&](Cell cell) { return !bitAt(grid, size.indexOf(cell)); })};
    LinkMap links;
    bool isPlus = true;
    for (int tap = 0, linkCount = 0; tap < size.cellCount(); ++tap) {
        const std::vector<Cell> changed =
            cellsWhere(size, [&](Cell cell) { return bitAt(matrix, tap * count + size.indexOf(cell)); });
        links[size.cellAt(tap)] = wiringOf(changed);
        isPlus = isPlus && changed == puzzle.changedBy(Move{tap});
        linkCount += static_cast<int>(changed.size());
        if (linkCount > mostLinks)
            return tl::unexpected(ReadError{.cause = Cause::TooManyCells, .expected = mostLinks});
    }
    if (!isPlus)
        puzzle.rules = {.rule = Rule::Custom, .links = std::move(links)};
    return puzzle;
}

/// "Mx,y", column first and from 0.
std::optional<Cell> flipMove(Span text)
{
    const std::optional<int> column = takeOneOf(text, U"M") ? takeNumber(text) : std::nullopt;
    const std::optional<int> row = takeOneOf(text, U",") ? takeNumber(text) : std::nullopt;
    return row && column && text.empty() ? std::optional(Cell{*row, *column}) : std::nullopt;
}

} // namespace

bool startsFlipId(Span text)
{
    const Span whole = text;
    if (!takeFlipSize(text))
        return false;
    const bool namesShapes = isLetter(before(whole, text).back());
    // A matrix has many digits or ends in a comma. A title such as "5x5:2" does neither.
    constexpr std::size_t manyDigits = 8;
    if (takeMark(text, U"#", U"%23"))
        return takeWhile(text, isDigit).size() >= (namesShapes ? 1 : manyDigits);
    const Span matrix = takeMark(text, U":", U"%3a") ? takeWhile(text, isHex) : Span();
    return matrix.size() >= manyDigits || (!matrix.empty() && takeMark(text, U",", U"%2c"));
}

ReadResult<Puzzle> readFlipId(Span id)
{
    const Size size = takeFlipSize(id).value_or(Size{});
    return takeMark(id, U":", U"%3a") ? readDescription(size, id)
                                      : tl::unexpected(ReadError{Cause::FlipSeed});
}

ReadResult<Puzzle> readFlipSave(Span save)
{
    std::map<Span, Span> values;
    std::vector<std::pair<Span, Span>> entries;
    while (takeWhile(save, std::not_fn(isLetter)), !save.empty()) {
        Span line = takeUntil(save, U"\n");
        const Span key = takeWhile(line, isLetter);
        takeWhile(line, std::not_fn(isDigit));
        const int length = takeNumber(line).value_or(0);
        if (!takeOneOf(line, U":") || std::ssize(line) < length)
            return damagedFlipGame();
        if (key == U"MOVE" || key == U"SOLVE" || key == U"RESTART")
            entries.emplace_back(key, line.substr(0, length));
        else
            values[key] = line.substr(0, length);
    }
    const int inEffect = takeNumber(values[U"STATEPOS"]).value_or(0) - 1;
    if (values[U"GAME"] != U"Flip" || inEffect < 0 || inEffect > std::ssize(entries))
        return damagedFlipGame();

    ReadResult<Puzzle> puzzle =
        readDescription(takeFlipSize(values[U"CPARAMS"]).value_or(Size{}), values[U"DESC"]);
    if (!puzzle)
        return puzzle;
    const Board start = puzzle->board;
    for (const auto &[key, value] : std::span(entries).first(inEffect)) {
        const std::optional<Cell> tap = flipMove(value);
        // The solver's entry only draws marks.
        if (key == U"RESTART")
            puzzle->board = start;
        else if (tap && start.hasCell(*tap))
            puzzle->apply(puzzle->layout().moveAt({*tap}));
        else if (key != U"SOLVE")
            return damagedFlipGame();
    }
    return puzzle;
}

} // namespace flipwise::text
