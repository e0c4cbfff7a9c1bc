#pragma once

#include "solver/linear/digits.h"
#include "solver/model/puzzle.h"
#include "solver/search/budget.h"

namespace flipwise::linear {

/// A move advances a cell by a step from 1 to the last state.
struct CellChange
{
    int cell = 0;
    int step = 1;
};

/// One part of a puzzle: moves, and the cells that only they change. Both go by their place in these lists.
///
/// Helper moves and cells may follow the real ones. They keep the lists short under Rule::Lines: a tap notes
/// a debt on a helper cell for its row and one for its column, and a helper move pays the debt to the whole
/// line.
struct Equations
{
    int states = 2;
    std::vector<Move> moves;
    /// Where each of them is played.
    std::vector<Cell> places;
    std::vector<Cell> cells;
    /// For each move, with the helpers.
    std::vector<std::vector<CellChange>> changes;
    /// With the helpers.
    int cellCount = 0;
    /// The fewest and the most advances that a real move supplies to real cells.
    int smallestMove = 0;
    int largestMove = 1;

    int moveCount() const { return static_cast<int>(moves.size()); }
    bool hasHelpers() const { return changes.size() > moves.size(); }
    /// The states of a board at the real cells.
    Digits digitsOf(const Board &board) const;
    /// How far each cell advances if these moves are made as often as `counts` says. There must be no
    /// helpers.
    Digits effectOf(std::span<const int> chosen, const Digits &counts) const;
};

/// The parts of a puzzle that share no move, in the order of their first cells. They are of no use once
/// the budget is spent.
std::vector<Equations> partsOf(const Puzzle &puzzle, const Budget &budget);

} // namespace flipwise::linear
