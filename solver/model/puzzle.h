#pragma once

#include "solver/model/layout.h"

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
    Layout layout() const { return {rules, size()}; }
    /// Plus or Trio on squares with two states, and without wrap, holes or locks. The goal may be any.
    bool isPlain() const;

    /// A row of the table of moves: lights in reading order, each once, with a step from 1 up to the last
    /// state. It is empty for a move that is not legal. This is the one place that says what a move does.
    std::vector<Flip> flipsOf(Move move) const;
    /// The cells of flipsOf().
    std::vector<Cell> changedBy(Move move) const;
    bool isLegal(Move move) const { return !flipsOf(move).empty(); }

    // These give only legal moves, in rising order.
    std::vector<Move> moves() const;
    /// Those that are played on this one of Layout::places().
    std::vector<Move> movesAt(Cell place) const;
    /// The one on the spot's place whose turn is closest to the spot's.
    std::optional<Move> moveNear(Spot spot) const;
    std::optional<Move> moveNamed(const MoveName &name) const;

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
