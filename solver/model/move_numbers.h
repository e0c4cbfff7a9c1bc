#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// A move as files, the command line and people write it: the row and column of the tapped cell, or of each
/// of the three cells of an L in reading order, counted from 1. The move must be legal.
std::vector<int> numbersOf(const Puzzle &puzzle, Move move);

/// The legal move that these numbers name, whatever the order of an L's cells.
std::optional<Move> moveFromNumbers(const Puzzle &puzzle, std::span<const int> numbers);

/// The L that changes just these cells, in whatever order they come, if it is legal.
std::optional<Move> moveOver(const Puzzle &puzzle, std::vector<Cell> cells);

} // namespace flipwise
