#include "solver/model/board.h"

#include <algorithm>
#include <cstring>

namespace flipwise {

Board::Board(Size size, int state) : m_size(size), m_cells(size.cellCount(), static_cast<std::int8_t>(state))
{}

Board Board::fromRows(const std::vector<std::string> &rows)
{
    const Size size{static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows.front().size())};
    return drawBoard(size, [&](Cell cell) {
        const char symbol = rows[cell.row][cell.column];
        return symbol == '_' ? hole : symbol - '0';
    });
}

std::vector<std::string> Board::toRows() const
{
    std::vector<std::string> text(rows(), std::string(columns(), '_'));
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column) {
            if (!isHole({row, column}))
                text[row][column] = static_cast<char>('0' + state({row, column}));
        }
    }
    return text;
}

bool Board::hasHoles() const
{
    return !m_cells.empty() && std::memchr(m_cells.data(), hole, m_cells.size()) != nullptr;
}

std::vector<Cell> Board::cells() const
{
    return cellsWhere(m_size, [this](Cell cell) { return !isHole(cell); });
}

int Board::litCount() const
{
    return static_cast<int>(std::ranges::count_if(m_cells, [](std::int8_t state) { return state > 0; }));
}

std::vector<Cell> Board::litCells() const
{
    return cellsWhere(m_size, [this](Cell cell) { return isLit(cell); });
}

Board Board::filled(int state) const
{
    return drawBoard(m_size, [&](Cell cell) { return isHole(cell) ? hole : state; });
}

Board Board::inverted(int states) const
{
    return drawBoard(m_size, [&](Cell cell) { return isHole(cell) ? hole : states - 1 - state(cell); });
}

Board Board::advancesTo(Board target, int states) const
{
    std::ranges::transform(
        m_cells, target.m_cells, target.m_cells.begin(), [states](std::int8_t from, std::int8_t to) {
            return static_cast<std::int8_t>(from == hole ? hole : advancesBetween(from, to, states));
        });
    return target;
}

Board Board::transposed() const
{
    return drawBoard(m_size.transposed(), [this](Cell cell) { return state({cell.column, cell.row}); });
}

Board Board::mirrored() const
{
    return drawBoard(m_size, [this](Cell cell) { return state({cell.row, columns() - 1 - cell.column}); });
}

Board Board::resized(Size size) const
{
    return drawBoard(size, [this](Cell cell) { return m_size.contains(cell) ? state(cell) : 0; });
}

std::vector<Cell> differingCells(const Board &first, const Board &second)
{
    return cellsWhere(first.size(), [&](Cell cell) { return first.state(cell) != second.state(cell); });
}

} // namespace flipwise
