#pragma once

#include "solver/model/geometry.h"

#include <cstdint>
#include <string>
#include <vector>

namespace flipwise {

/// A grid of lit and dark cells. A Cell passed to it must lie within its size.
class Board
{
public:
    Board() = default;
    explicit Board(Size size, bool lit = false);

    /// From equally long rows of '0' and '1'. Text from outside goes through readBoard() instead.
    static Board fromRows(const std::vector<std::string> &rows);
    std::vector<std::string> toRows() const;

    Size size() const { return m_size; }
    int rows() const { return m_size.rows; }
    int columns() const { return m_size.columns; }

    bool isLit(Cell cell) const { return m_cells[m_size.indexOf(cell)] != 0; }
    void setLit(Cell cell, bool lit) { m_cells[m_size.indexOf(cell)] = lit; }
    void flip(Cell cell) { m_cells[m_size.indexOf(cell)] ^= 1; }

    int litCount() const;
    /// In reading order.
    std::vector<Cell> litCells() const;

    Board inverted() const;
    Board transposed() const;
    /// Left and right swapped.
    Board mirrored() const;
    /// Keeps the top left corner; new cells are dark.
    Board resized(Size size) const;

    friend bool operator==(const Board &, const Board &) = default;

private:
    Size m_size;
    std::vector<std::uint8_t> m_cells;
};

/// Of two boards of one size, in reading order.
std::vector<Cell> differingCells(const Board &first, const Board &second);

} // namespace flipwise
