#pragma once

#include "solver/model/geometry.h"

#include <cstdint>
#include <string>
#include <vector>

namespace flipwise {

/// How often a cell must advance to get from one state to another.
constexpr int advancesBetween(int from, int to, int states)
{
    return to < from ? to - from + states : to - from;
}

/// A grid of cells, each in a state from 0 up, and of holes. A cell in state 0 is dark, and any other is lit.
/// A Cell passed to it must lie within its size.
class Board
{
public:
    /// The state of a place without a cell.
    static constexpr int hole = -1;

    Board() = default;
    explicit Board(Size size, int state = 0);

    /// From equally long rows of digits, with '_' for a hole. Text from outside goes through the reader
    /// instead.
    static Board fromRows(const std::vector<std::string> &rows);
    std::vector<std::string> toRows() const;

    Size size() const { return m_size; }
    int rows() const { return m_size.rows; }
    int columns() const { return m_size.columns; }

    int state(Cell cell) const { return m_cells[m_size.indexOf(cell)]; }
    void setState(Cell cell, int state) { m_cells[m_size.indexOf(cell)] = static_cast<std::int8_t>(state); }
    bool isHole(Cell cell) const { return state(cell) == hole; }
    /// Within the size, and no hole. It takes any position.
    bool hasCell(Cell cell) const { return m_size.contains(cell) && !isHole(cell); }
    bool hasHoles() const;
    /// All but the holes, in reading order.
    std::vector<Cell> cells() const;

    bool isLit(Cell cell) const { return state(cell) > 0; }
    void setLit(Cell cell, bool lit) { setState(cell, lit ? 1 : 0); }
    /// For a cell of two states.
    void flip(Cell cell) { m_cells[m_size.indexOf(cell)] ^= 1; }
    int litCount() const;
    /// In reading order.
    std::vector<Cell> litCells() const;

    /// With every cell in this state. Holes stay.
    Board filled(int state) const;
    /// Each state s becomes states - 1 - s. Holes stay.
    Board inverted(int states = 2) const;
    /// Each cell's advances to its state on another board of this size. Holes stay.
    Board advancesTo(Board target, int states) const;
    Board transposed() const;
    /// Left and right swapped.
    Board mirrored() const;
    /// Keeps the top left corner; new cells are dark.
    Board resized(Size size) const;

    friend bool operator==(const Board &, const Board &) = default;

private:
    Size m_size;
    std::vector<std::int8_t> m_cells;
};

/// The board whose cells are in the states that stateOf(cell) gives.
Board drawBoard(Size size, auto stateOf)
{
    Board board(size);
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column)
            board.setState({row, column}, stateOf(Cell{row, column}));
    }
    return board;
}

/// The positions for which holds(cell) is true, in reading order.
std::vector<Cell> cellsWhere(Size size, auto holds)
{
    std::vector<Cell> cells;
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            if (holds(Cell{row, column}))
                cells.push_back({row, column});
        }
    }
    return cells;
}

/// Of two boards of one size, in reading order.
std::vector<Cell> differingCells(const Board &first, const Board &second);

} // namespace flipwise
