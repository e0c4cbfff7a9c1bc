#include "solver/model/move_numbers.h"

#include <algorithm>

namespace flipwise {

std::vector<int> numbersOf(const Puzzle &puzzle, Move move)
{
    if (puzzle.rule() != Rule::Trio)
        return {move.cell.row + 1, move.cell.column + 1};
    std::vector<int> numbers;
    numbers.reserve(6);
    for (const Cell cell : puzzle.changedBy(move))
        numbers.insert(numbers.end(), {cell.row + 1, cell.column + 1});
    return numbers;
}

std::optional<Move> moveFromNumbers(const Puzzle &puzzle, std::span<const int> numbers)
{
    const bool isL = puzzle.rule() == Rule::Trio;
    if (numbers.size() != (isL ? 6U : 2U) || std::ranges::min(numbers) < 1)
        return std::nullopt;
    std::vector<Cell> cells;
    for (std::size_t at = 0; at < numbers.size(); at += 2)
        cells.push_back({numbers[at] - 1, numbers[at + 1] - 1});
    if (isL)
        return moveOver(puzzle, std::move(cells));
    const Move tap{cells.front()};
    return puzzle.isLegal(tap) ? std::optional(tap) : std::nullopt;
}

std::optional<Move> moveOver(const Puzzle &puzzle, std::vector<Cell> cells)
{
    std::ranges::sort(cells);
    for (const Cell elbow : cells) {
        for (const Turn turn : allTurns) {
            if (puzzle.changedBy({elbow, turn}) == cells)
                return Move{elbow, turn};
        }
    }
    return std::nullopt;
}

} // namespace flipwise
