#include "solver/model/board.h"

#include <algorithm>

namespace flipwise {

namespace {

Board drawBoard(Size size, auto isLit)
{
    Board board(size);
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column)
            board.setLit({row, column}, isLit(Cell{row, column}));
    return board;
}

} // namespace

Board::Board(Size size, bool lit) : m_size(size), m_cells(size.cellCount(), lit) {}

Board Board::fromRows(const std::vector<std::string> &rows)
{
    const Size size{static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows.front().size())};
    return drawBoard(size, [&](Cell cell) { return rows[cell.row][cell.column] == '1'; });
}

std::vector<std::string> Board::toRows() const
{
    std::vector<std::string> text(rows(), std::string(columns(), '0'));
    for (const Cell cell : litCells())
        text[cell.row][cell.column] = '1';
    return text;
}

int Board::litCount() const
{
    return static_cast<int>(std::ranges::count(m_cells, 1));
}

std::vector<Cell> Board::litCells() const
{
    std::vector<Cell> cells;
    for (int index = 0; index < m_size.cellCount(); ++index) {
        if (m_cells[index] != 0)
            cells.push_back(m_size.cellAt(index));
    }
    return cells;
}

Board Board::inverted() const
{
    return drawBoard(m_size, [this](Cell cell) { return !isLit(cell); });
}

Board Board::transposed() const
{
    return drawBoard(m_size.transposed(), [this](Cell cell) { return isLit({cell.column, cell.row}); });
}

Board Board::mirrored() const
{
    return drawBoard(m_size, [this](Cell cell) { return isLit({cell.row, columns() - 1 - cell.column}); });
}

Board Board::resized(Size size) const
{
    return drawBoard(size, [this](Cell cell) { return m_size.contains(cell) && isLit(cell); });
}

std::vector<Cell> differingCells(const Board &first, const Board &second)
{
    std::vector<Cell> cells;
    for (int row = 0; row < first.rows(); ++row) {
        for (int column = 0; column < first.columns(); ++column) {
            if (first.isLit({row, column}) != second.isLit({row, column}))
                cells.push_back({row, column});
        }
    }
    return cells;
}

} // namespace flipwise
