#include "solver/model/puzzle.h"

namespace flipwise {

Board Puzzle::wrongCells() const
{
    return goal == Goal::On ? board.inverted() : board;
}

bool Puzzle::isSolved() const
{
    return board.litCount() == (goal == Goal::On ? size().cellCount() : 0);
}

void Puzzle::apply(Move move)
{
    for (const Cell cell : flippedCells(rule, size(), move))
        board.flip(cell);
}

Puzzle Puzzle::after(std::span<const Move> moves) const
{
    Puzzle result = *this;
    for (const Move move : moves)
        result.apply(move);
    return result;
}

} // namespace flipwise
