#pragma once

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
    constexpr Size transposed() const { return {columns, rows}; }
    constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }

    /// Cells are numbered in reading order.
    constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
    constexpr Cell cellAt(int index) const { return {index / columns, index % columns}; }

    friend constexpr bool operator==(const Size &, const Size &) = default;
};

/// The longest side that the library and the command line take.
inline constexpr int maxSide = 1000;
/// The longest side that the window takes.
inline constexpr int maxPlayableSide = 100;

} // namespace flipwise
