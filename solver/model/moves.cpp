// The functions of Puzzle that say which moves there are, and what each one does.

#include "solver/model/puzzle.h"

#include <algorithm>

namespace flipwise {

namespace {

constexpr std::array<Cell, 5> plusOffsets{{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}}};

/// The cells at these offsets from `centre`. An offset may reach over a hole, or around the edge.
std::vector<Cell> cellsAround(const Puzzle &puzzle, Cell centre, std::span<const Cell> offsets)
{
    std::vector<Cell> cells;
    cells.reserve(offsets.size());
    for (const Cell offset : offsets) {
        Cell cell{centre.row + offset.row, centre.column + offset.column};
        if (puzzle.rules.wrap)
            cell = puzzle.size().wrapped(cell);
        if (puzzle.board.hasCell(cell))
            cells.push_back(cell);
    }
    if (!std::ranges::is_sorted(cells))
        std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

std::vector<Cell> offsetsOf(const Board &shape)
{
    std::vector<Cell> offsets = shape.litCells();
    for (Cell &offset : offsets)
        offset = {offset.row - shape.rows() / 2, offset.column - shape.columns() / 2};
    return offsets;
}

std::vector<Cell> cellsOfL(const Puzzle &puzzle, Move move)
{
    const std::array<Cell, 3> offsets{{{0, 0}, {0, columnStep(move.turn)}, {rowStep(move.turn), 0}}};
    std::vector<Cell> cells = cellsAround(puzzle, move.cell, offsets);
    if (cells.size() < offsets.size())
        cells.clear();
    return cells;
}

std::vector<Cell> cellsInLines(const Board &board, Cell centre)
{
    std::vector<Cell> cells;
    for (int row = 0; row < board.rows(); ++row) {
        const int first = row == centre.row ? 0 : centre.column;
        const int last = row == centre.row ? board.columns() - 1 : centre.column;
        for (int column = first; column <= last; ++column) {
            if (!board.isHole({row, column}))
                cells.push_back({row, column});
        }
    }
    return cells;
}

void addMovesAt(const Puzzle &puzzle, Cell cell, std::vector<Move> &moves)
{
    for (const Turn turn : puzzle.turns()) {
        if (puzzle.isLegal({cell, turn}))
            moves.push_back({cell, turn});
    }
}

} // namespace

std::vector<Cell> Puzzle::changedBy(Move move) const
{
    if (!board.hasCell(move.cell) || rules.locked.contains(move.cell))
        return {};
    if (rule() == Rule::Trio)
        return cellsOfL(*this, move);
    if (move != Move{move.cell})
        return {};
    if (rule() == Rule::Plus)
        return cellsAround(*this, move.cell, plusOffsets);
    if (rule() == Rule::Lines)
        return cellsInLines(board, move.cell);
    if (rules.hasShape())
        return cellsAround(*this, move.cell, offsetsOf(rules.shape));
    const auto link = rules.links.find(move.cell);
    return link == rules.links.end() ? std::vector<Cell>() : link->second;
}

std::vector<Move> Puzzle::moves() const
{
    std::vector<Move> found;
    for (int index = 0; index < size().cellCount(); ++index)
        addMovesAt(*this, size().cellAt(index), found);
    return found;
}

std::vector<Move> Puzzle::movesAt(Cell cell) const
{
    std::vector<Move> found;
    addMovesAt(*this, cell, found);
    return found;
}

std::optional<Move> Puzzle::snapped(Move move) const
{
    const std::vector<Move> candidates = movesAt(move.cell);
    if (candidates.empty())
        return std::nullopt;
    return std::ranges::min(candidates, {}, [&](Move other) {
        return int{rowStep(other.turn) != rowStep(move.turn)}
               + int{columnStep(other.turn) != columnStep(move.turn)};
    });
}

} // namespace flipwise
