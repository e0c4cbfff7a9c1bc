#include "solver/plus/chase.h"

#include <algorithm>

namespace flipwise::plus {

namespace {

/// Calls visit(row, taps) for each row, and returns what is left over.
Line chase(const Board &wrong, Line taps, Direction direction, const auto &visit)
{
    Line above;
    for (int step = 0; step < wrong.rows(); ++step) {
        const int row = direction == Direction::Down ? step : wrong.rows() - 1 - step;
        visit(row, taps);
        const Line below = lineOf(wrong, row) ^ above ^ taps ^ sideways(taps, wrong.columns());
        above = taps;
        taps = below;
    }
    return taps;
}

} // namespace

Line lineOf(const Board &board, int row)
{
    // A word at a time, as setting a std::bitset's bits one by one takes a branch for each.
    constexpr int wordBits = 64;
    Line line;
    for (int first = 0; first < board.columns(); first += wordBits) {
        std::uint64_t word = 0;
        for (int column = std::min(first + wordBits, board.columns()) - 1; column >= first; --column)
            word = word * 2 + (board.isLit({row, column}) ? 1 : 0);
        line |= Line(word) << first;
    }
    return line;
}

Line sideways(const Line &line, int columns)
{
    Line sum = (line << 1) ^ (line >> 1);
    if (columns < maxSide)
        sum[columns] = false;
    return sum;
}

Line leftOver(const Board &wrong, const Line &firstTaps, Direction direction)
{
    return chase(wrong, firstTaps, direction, [](int, const Line &) {});
}

Board chasedTaps(const Board &wrong, const Line &topRow)
{
    Board board(wrong.size());
    chase(wrong, topRow, Direction::Down, [&](int row, const Line &taps) {
        for (int column = 0; column < board.columns(); ++column)
            board.setLit({row, column}, taps[column]);
    });
    return board;
}

std::vector<Cover> coversOf(Size size, std::span<const Line> topRows)
{
    std::vector<Cover> covers;
    covers.reserve(size.cellCount());
    chaseTogether<std::bitset<coverBits>>(size, topRows, [&](int, const auto &row) {
        for (const auto &cover : row)
            covers.push_back(cover.to_ullong());
        return true;
    });
    return covers;
}

} // namespace flipwise::plus
