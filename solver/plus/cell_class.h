#pragma once

#include "solver/model/geometry.h"

namespace flipwise::plus {

/// One of four classes of cells, by the parity of row and column. Each colour of a chessboard is two classes:
/// side 0 in the even rows, and side 1 in the odd ones.
///
/// A quiet pattern is fixed by its taps on one colour, its taps on that colour's two sides are independent of
/// each other, and its taps on a class are fixed by those in the class's first row. docs/solver-plus.md says
/// why.
struct CellClass
{
    int colour = 0;
    int side = 0;

    constexpr Cell firstCell() const { return {side, (colour + side) % 2}; }

    /// Calls visit(cell) in reading order.
    void forEachCell(Size size, const auto &visit) const
    {
        for (int row = firstCell().row; row < size.rows; row += 2)
            for (int column = firstCell().column; column < size.columns; column += 2)
                visit(Cell{row, column});
    }

    void forEachCellOfFirstRow(Size size, const auto &visit) const
    {
        forEachCell({size.rows < 2 ? size.rows : 2, size.columns}, visit);
    }
};

} // namespace flipwise::plus
