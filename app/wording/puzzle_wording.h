#pragma once

#include "solver/model/flaw.h"
#include "solver/model/solution.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for puzzles, moves and plans.
class PuzzleWording
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleWording)

public:
    static QString ruleName(Rule rule);
    /// One sentence on what a move does.
    static QString ruleSummary(Rule rule);
    /// One sentence on what a move does, and one for each of more states, wrap, holes and locks that it has.
    static QStringList ruleSentences(const Puzzle &puzzle);
    /// "light them all"
    static QString goalName(Goal goal, int states = 2);
    /// "dark", "lit", or with more states "state 2"
    static QString stateName(int state, int states);
    /// "5 × 7"
    static QString sizeName(Size size);
    /// "Plus · 5 × 5 · light them all", or "Plus · ring of 8 · 3 states · make them all alike"
    static QString summary(const Puzzle &puzzle);

    /// "3,4"
    static QString shortCell(Cell cell);
    /// "3,4", or "4" on a ring. An L goes by its three cells wherever it is named: "2,3 · 2,4 · 3,3".
    static QString shortMove(const Puzzle &puzzle, Move move);
    /// "Tap row 3, column 4", or "Play the L 2,3 · 2,4 · 3,3"
    static QString instruction(const Puzzle &puzzle, Move move);

    /// "6 moves, proved shortest", or "Best found: 2145, at least 2121"
    static QString verdict(int count, int lowerBound);
    /// Why the puzzle is unsolvable, for a board on which the witness's first weights are marked.
    static QString whyUnsolvable(const Puzzle &puzzle, const Witness &witness);
    /// Why the cells that have a weight keep a puzzle from its goal, which is not Goal::Same.
    static QString whyUnreachable(const Puzzle &puzzle, const Board &weights);

    /// That the board is too small for the rules.
    static QString tooSmall(const Rules &rules, Size size);
    /// A sentence on what flawOf() found.
    static QString flaw(const Puzzle &puzzle, const Flaw &flaw);
};

} // namespace flipwise
