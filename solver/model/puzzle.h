#pragma once

#include "solver/model/move.h"
#include "solver/model/rules.h"

#include <span>

namespace flipwise {

/// A board, how it may change, and how it should end. Its functions need one that flawOf() accepts.
struct Puzzle
{
    Rules rules;
    Goal goal = Goal::On;
    Board board;
    /// Goal::Picture only. It has the board's size and holes.
    Board picture;

    Rule rule() const { return rules.rule; }
    int states() const { return rules.states; }
    Size size() const { return board.size(); }
    /// Plus or Trio with two states, and without wrap, holes or locks. The goal may be any.
    bool isPlain() const;

    /// The cells that a move advances: in reading order, and each once. None for a move that is not legal.
    /// This is the one place that says what a move does.
    std::vector<Cell> changedBy(Move move) const;
    bool isLegal(Move move) const { return !changedBy(move).empty(); }
    /// Those that a move can have: all four under Trio, and otherwise only the default.
    std::span<const Turn> turns() const
    {
        return std::span(allTurns).first(rule() == Rule::Trio ? allTurns.size() : 1);
    }
    /// Every legal move, sorted.
    std::vector<Move> moves() const;
    /// The legal moves that tap this cell, or have it as their elbow.
    std::vector<Move> movesAt(Cell cell) const;
    /// The legal move on the same cell whose turn is closest to the one asked for, if the cell has any.
    std::optional<Move> snapped(Move move) const;

    /// Moves must be legal.
    void apply(Move move, int times = 1);
    void takeBack(Move move) { apply(move, states() - 1); }
    Puzzle after(std::span<const Move> made) const;

    bool isSolved() const;
    /// The boards that count as solved: one, or for Goal::Same one for each state from 0 up.
    std::vector<Board> targets() const;
    /// With this one board as its goal. The target has the board's size and holes.
    Puzzle aimedAt(Board target) const;

    // Under Goal::Same no cell is wrong by itself, so the next three need aimedAt() first.

    /// How many advances the cell lacks. 0 for a hole.
    int missing(Cell cell) const;
    bool isWrong(Cell cell) const { return missing(cell) != 0; }
    /// Each cell's missing advances, with the holes kept: all that a solver needs beside the rules.
    Board wrongCells() const;

    friend bool operator==(const Puzzle &, const Puzzle &) = default;
};

} // namespace flipwise
