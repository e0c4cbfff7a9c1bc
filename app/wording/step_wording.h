#pragma once

#include "solver/methods/failure.h"
#include "solver/methods/walkthrough.h"

#include <QCoreApplication>

class QTextStream;

namespace flipwise {

/// Words for methods and their walkthroughs.
class StepWording
{
    Q_DECLARE_TR_FUNCTIONS(StepWording)

public:
    /// "Fewest moves"
    static QString methodName(Method method);
    /// One line on how the method goes.
    static QString methodSummary(Method method);
    /// "Chase down", "Round 2"
    static QString phaseName(Phase phase);

    /// For a narrow list: "Tap 3,4", "Skip 2 moves", "Look", or the three cells of an L.
    static QString title(const Walkthrough &walkthrough, const Step &step);
    /// Why, in a sentence or two, for a board on which the step is drawn.
    static QString caption(const Walkthrough &walkthrough, const Step &step);
    /// What to do and why, without a board: for text and screen readers.
    static QString spoken(const Walkthrough &walkthrough, const Step &step);

    /// How to use the chase table.
    static QString tableHelp(const ChaseTable &table);

    /// For a board on which all moves are marked.
    static QString wholeAnswer();

    /// "6 moves, proved shortest", or "34 moves"
    static QString outcome(Method method, int count, int lowerBound);
    /// "1,204 boards explored"
    static QString explored(int boards);
    /// Why the method gave no walkthrough. That of a Witness speaks of marked cells.
    static QString failure(const Puzzle &puzzle, Method method, const MethodFailure &failure);
    /// The same in a few words, for a table: "Unsolvable", "Out of time".
    static QString shortFailure(const MethodFailure &failure);

    /// The whole walkthrough as plain text, which names the cells that the window would mark.
    static QString text(const Walkthrough &walkthrough);
    /// The same a line at a time, as the largest boards take a million steps.
    static void write(QTextStream &out, const Walkthrough &walkthrough);

private:
    static void writeTable(QTextStream &out, const ChaseTable &table);
};

} // namespace flipwise
