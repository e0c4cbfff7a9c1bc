#pragma once

#include <algorithm>
#include <compare>

namespace flipwise {

/// A position, counted from 0. People see it counted from 1.
struct Cell
{
    int row = 0;
    int column = 0;

    friend constexpr auto operator<=>(const Cell &, const Cell &) = default;
};

struct Size
{
    int rows = 0;
    int columns = 0;

    constexpr int cellCount() const { return rows * columns; }
    constexpr int longerSide() const { return std::max(rows, columns); }
    constexpr int shorterSide() const { return std::min(rows, columns); }
    constexpr Size transposed() const { return {columns, rows}; }
    constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }

    /// Where a position beyond the edges comes to lie if opposite edges meet.
    constexpr Cell wrapped(Cell cell) const
    {
        return {(cell.row % rows + rows) % rows, (cell.column % columns + columns) % columns};
    }

    /// Cells are numbered in reading order.
    constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
    constexpr Cell cellAt(int index) const { return {index / columns, index % columns}; }

    friend constexpr bool operator==(const Size &, const Size &) = default;
};

/// The longest side that the library and the command line take for plain Plus and Trio.
inline constexpr int maxSide = 1000;
inline constexpr int maxPlayableSide = 100;

/// The longest side of any other puzzle, and the longest that the window takes. A single row, such as a ring,
/// may be longer.
constexpr int longestPlayableSide(Size size)
{
    return size.rows == 1 ? maxSide : maxPlayableSide;
}

} // namespace flipwise
