#pragma once

#include "solver/model/board.h"

#include <bitset>
#include <span>
#include <utility>

/// Chasing: once the top row's taps are chosen, only a tap below a wrong cell can still mend it, so all
/// other taps are forced. A set of taps is therefore known by its top row.
namespace flipwise::plus {

/// One row of cells or taps: bit i is column i.
using Line = std::bitset<maxSide>;

Line lineOf(const Board &board, int row);

/// The sum of each cell's left and right neighbours, in a row of this width.
Line sideways(const Line &line, int columns);

enum class Direction { Down, Up };

/// The cells of the far row that are still wrong after a chase from these taps in the near row.
Line leftOver(const Board &wrong, const Line &firstTaps, Direction direction = Direction::Down);

/// All the taps of the chase.
Board chasedTaps(const Board &wrong, const Line &topRow);

/// Calls visit(column, lastRow) for each single tap in the top row of a board with no wrong cell, with what
/// its chase leaves wrong. Chasing commutes with sideways(), which takes a column to the two beside it. So
/// only the first column needs a chase, and each other follows from the two before it.
void forEachTopTap(Size size, const auto &visit)
{
    Line before;
    Line lastRow = leftOver(Board(size), Line(1));
    for (int column = 0; column < size.columns; ++column) {
        visit(column, lastRow);
        before ^= sideways(lastRow, size.columns);
        std::swap(before, lastRow);
    }
}

/// Chases many top rows down a board with no wrong cell, all at once, and calls visit(row, covers) for each
/// row until it returns false. Bit i of covers[column] says whether chase i taps that cell.
template <typename Bits>
void chaseTogether(Size size, std::span<const Line> topRows, const auto &visit)
{
    // One blank cell at each end saves the tests for the border.
    std::vector<Bits> above(size.columns + 2);
    std::vector<Bits> current(size.columns + 2);
    for (std::size_t index = 0; index < topRows.size(); ++index)
        for (int column = 0; column < size.columns; ++column)
            current[column + 1][index] = topRows[index][column];

    for (int row = 0; row < size.rows && visit(row, std::span(current).subspan(1, size.columns)); ++row) {
        for (int column = 1; column <= size.columns; ++column)
            above[column] ^= current[column - 1] ^ current[column] ^ current[column + 1];
        std::swap(above, current);
    }
}

/// Which of up to 64 quiet patterns cover a cell, one bit each.
using Cover = std::uint64_t;
inline constexpr int coverBits = 64;

/// The cover of each cell, in reading order, by the quiet patterns with these top rows.
std::vector<Cover> coversOf(Size size, std::span<const Line> topRows);

} // namespace flipwise::plus
