#pragma once

#include "solver/model/board.h"
#include "solver/model/rule.h"

#include <span>

namespace flipwise {

/// A board, how it may change, and how it should end. The board must fit the rule.
struct Puzzle
{
    Rule rule = Rule::Plus;
    Goal goal = Goal::On;
    Board board;

    Size size() const { return board.size(); }
    bool isWrong(Cell cell) const { return board.isLit(cell) != (goal == Goal::On); }
    /// A board on which the wrong cells are lit: all that a solver needs to know.
    Board wrongCells() const;
    bool isSolved() const;

    /// Moves must be legal.
    void apply(Move move);
    Puzzle after(std::span<const Move> moves) const;

    friend bool operator==(const Puzzle &, const Puzzle &) = default;
};

} // namespace flipwise
