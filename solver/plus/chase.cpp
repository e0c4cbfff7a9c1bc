#include "solver/plus/chase.h"

namespace flipwise::plus {

namespace {

/// Calls visit(row, taps) for each row, and returns what is left over.
Line chase(const Board &wrong, Line taps, Direction direction, const auto &visit)
{
    Line above;
    for (int step = 0; step < wrong.rows(); ++step) {
        const int row = direction == Direction::Down ? step : wrong.rows() - 1 - step;
        visit(row, taps);
        Line below;
        for (int column = 0; column < wrong.columns(); ++column)
            below[column] = wrong.isLit({row, column});
        below ^= above ^ taps ^ sideways(taps, wrong.columns());
        above = taps;
        taps = below;
    }
    return taps;
}

} // namespace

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
