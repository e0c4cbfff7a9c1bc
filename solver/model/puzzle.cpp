#include "solver/model/puzzle.h"

namespace flipwise {

bool Puzzle::isPlain() const
{
    return (rule() == Rule::Plus || rule() == Rule::Trio) && states() == 2 && !rules.wrap
           && rules.tiles == Tiles::Square && rules.locked.empty() && !board.hasHoles();
}

void Puzzle::apply(Move move, int times)
{
    for (const auto [cell, step] : flipsOf(move))
        board.setState(cell, (board.state(cell) + step * times) % states());
}

Puzzle Puzzle::after(std::span<const Move> made) const
{
    Puzzle result = *this;
    for (const Move move : made)
        result.apply(move);
    return result;
}

bool Puzzle::isSolved() const
{
    std::optional<int> shared;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Cell cell{row, column};
            if (board.isHole(cell))
                continue;
            shared = shared.value_or(board.state(cell));
            if (goal == Goal::Same ? board.state(cell) != shared : isWrong(cell))
                return false;
        }
    }
    return true;
}

std::vector<Board> Puzzle::targets() const
{
    if (goal == Goal::Picture)
        return {picture};
    if (goal != Goal::Same)
        return {board.filled(goal == Goal::On ? states() - 1 : 0)};
    std::vector<Board> boards;
    boards.reserve(states());
    for (int state = 0; state < states(); ++state)
        boards.push_back(board.filled(state));
    return boards;
}

Puzzle Puzzle::aimedAt(Board target) const
{
    if (target == board.filled(0))
        return {rules, Goal::Off, board};
    if (target == board.filled(states() - 1))
        return {rules, Goal::On, board};
    return {rules, Goal::Picture, board, std::move(target)};
}

int Puzzle::missing(Cell cell) const
{
    if (board.isHole(cell))
        return 0;
    int wanted = goal == Goal::On ? states() - 1 : 0;
    if (goal == Goal::Picture)
        wanted = picture.state(cell);
    return advancesBetween(board.state(cell), wanted, states());
}

Board Puzzle::wrongCells() const
{
    return board.advancesTo(
        goal == Goal::Picture ? picture : Board(size(), goal == Goal::On ? states() - 1 : 0), states());
}

} // namespace flipwise
