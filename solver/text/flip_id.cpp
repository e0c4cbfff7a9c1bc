// A game ID is "WxH:matrix,grid". Both parts are hex, most significant bit first, with cells in reading
// order. Bit i * N + j of the matrix says that tap i flips cell j.

#include "solver/text/codes.h"

#include <algorithm>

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

/// Width comes first. A letter for the kind of shapes may follow.
std::optional<Size> takeSize(Span &id)
{
    const std::optional<int> width = takeNumber(id);
    const std::optional<int> height = width && takeOneOf(id, U"x") ? takeNumber(id) : std::nullopt;
    takeOneOf(id, U"cr");
    return height ? std::optional(Size{*height, *width}) : std::nullopt;
}

bool hasPlusShapes(Span matrix, Size size)
{
    const std::size_t count = size.cellCount();
    for (int tap = 0; tap < size.cellCount(); ++tap) {
        Puzzle tapped{{Rule::Plus}, Goal::Off, Board(size)};
        tapped.apply({size.cellAt(tap)});
        for (int cell = 0; cell < size.cellCount(); ++cell) {
            if (bitAt(matrix, tap * count + cell) != tapped.board.isLit(size.cellAt(cell)))
                return false;
        }
    }
    return true;
}

} // namespace

bool startsFlipId(Span text)
{
    if (!takeSize(text))
        return false;
    // A seed has many digits, and a matrix ends in a comma unless it was cut short. Titles do neither.
    constexpr std::size_t manyDigits = 8;
    const bool hasMatrix = text.starts_with(':');
    if (!takeOneOf(text, U":#"))
        return false;
    const Span digits = takeWhile(text, isHex);
    return digits.size() >= manyDigits || (hasMatrix && !digits.empty() && text.starts_with(','));
}

ReadResult<BoardText> readFlipId(Span id, int longestSide)
{
    const Size size = takeSize(id).value_or(Size{});
    if (!takeOneOf(id, U":"))
        return tl::unexpected(ReadError{Cause::FlipSeed});
    if (std::max(size.rows, size.columns) > longestSide)
        return tl::unexpected(ReadError{.cause = Cause::TooLarge, .expected = longestSide});

    const Span matrix = takeWhile(id, isHex);
    takeOneOf(id, U",");
    const Span grid = takeWhile(id, isHex);
    const std::uint64_t count = size.cellCount();
    if (count == 0 || !id.empty() || matrix.size() != (count * count + 3) / 4
        || grid.size() != (count + 3) / 4)
        return tl::unexpected(ReadError{Cause::DamagedFlipId});
    if (!hasPlusShapes(matrix, size))
        return tl::unexpected(ReadError{Cause::FlipShapes});

    Board board(size);
    for (int index = 0; index < size.cellCount(); ++index)
        board.setLit(size.cellAt(index), bitAt(grid, index));
    return BoardText{std::move(board), Rule::Plus, Goal::Off};
}

} // namespace flipwise::text
