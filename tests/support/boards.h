#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"
#include "solver/search/random.h"

namespace flipwise::test {

/// The move that is played on this cell, with this turn if it is an L.
inline Move moveAt(const Puzzle &puzzle, Cell cell, Turn turn = Turn::DownRight)
{
    return puzzle.layout().moveAt({cell, turn});
}

/// Each cell is lit with this chance. Under Plus it may be unsolvable.
Board randomBoard(Size size, Random &random, int percentLit = 50);

/// A solved board after each move was made with this chance.
Puzzle scrambledPuzzle(Rule rule, Goal goal, Size size, Random &random, int percentPlayed = 50);

/// Whether the moves are legal and reach the goal.
bool solves(const Puzzle &puzzle, std::span<const Move> moves);

/// Whether the witness shows the puzzle to be unsolvable.
bool refutes(const Puzzle &puzzle, const Witness &witness);

/// Bit i of `pattern` lights cell i in reading order.
Board boardFromBits(Size size, unsigned pattern);

/// For each pattern of wrong cells, as boardFromBits() reads it, the fewest moves that clear it, or -1.
/// A breadth-first search that shares no code with the rules or the solvers.
std::vector<int> bruteForceMinima(Rule rule, Size size);

/// The patterns to hold against bruteForceMinima(): all on up to 14 cells and on 4×4, else every seventh.
std::vector<unsigned> patternsToTry(Size size);

} // namespace flipwise::test
