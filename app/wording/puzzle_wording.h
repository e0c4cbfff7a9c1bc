#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for puzzles, moves and plans.
class PuzzleWording
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleWording)

public:
    static QString ruleName(Rule rule);
    /// In the order of mainRules.
    static QStringList ruleNames();
    /// One sentence on what a move does.
    static QString ruleSummary(Rule rule);
    /// "light them all"
    static QString goalName(Goal goal);
    /// "5 × 7"
    static QString sizeName(Size size);
    /// "Plus · 5 × 5 · light them all"
    static QString summary(const Puzzle &puzzle);

    /// "3,4"
    static QString shortCell(Cell cell);
    /// "3,4", or "2,3 · 2,4 · 3,3"
    static QString shortMove(Rule rule, Size size, Move move);
    /// "Tap row 3, column 4"
    static QString instruction(Rule rule, Move move);

    /// "6 moves, proved shortest", or "Best found: 2145, at least 2121"
    static QString verdict(int count, int lowerBound);
    /// Two sentences on why the marked cells make the puzzle unsolvable.
    static QString whyUnsolvable(const Puzzle &puzzle, const Witness &witness);
    /// That the board is too small for the rule.
    static QString tooSmall(Rule rule, Size size);
};

} // namespace flipwise
