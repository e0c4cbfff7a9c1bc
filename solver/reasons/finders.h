#pragma once

#include "solver/reasons/inference.h"
#include "solver/search/budget.h"

/// Each of these adds to `found` the steps of one kind that it sees, and leaves `known` as it was.
namespace flipwise::reasons {

/// A cell that just one open move reaches.
void findLastMove(const Knowledge &known, int cell, Chain &found);
/// The cell and a neighbour, which just one open move tells apart.
void findPairs(const Knowledge &known, int cell, Chain &found);
/// The cell and two neighbours, of which just one open move flips an odd number.
void findTriples(const Knowledge &known, int cell, Chain &found);

/// Counts over all cells. `isThorough` also weighs that a move can spoil the best of the others, which is
/// slow.
void findCounts(Knowledge &known, bool isThorough, const Budget &budget, Chain &found);
/// As many wrong cells as moves are left, all apart: skips the moves that miss them.
void findApart(const Knowledge &known, Chain &found);
/// More wrong cells than moves are left, all apart, if a quick look finds them.
std::vector<int> tooManyApart(const Knowledge &known);

/// How far a trial looks.
struct Depth
{
    /// The steps between the supposition and the dead end.
    int steps = 0;
    /// Whether they and the dead end may name several cells.
    bool isWide = false;
};

void findTrial(Knowledge &known, int move, Depth depth, const Budget &budget, Chain &found);

} // namespace flipwise::reasons
