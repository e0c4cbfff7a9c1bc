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

    /// What to do: "Tap row 3, column 4", or "Look".
    static QString action(const Walkthrough &walkthrough, const Step &step);
    /// Why, in a sentence or two, for a board on which the step's cells are marked.
    static QString caption(const Walkthrough &walkthrough, const Step &step);

    /// The headings of the chase table's two columns.
    static QString lastRowHeading(Goal goal);
    static QString topTapsHeading();
    /// How to use the chase table.
    static QString tableHelp(const ChaseTable &table, Goal goal);

    /// "1,204 boards explored"
    static QString explored(int boards);
    /// Why the method gave no walkthrough. That of a Witness speaks of marked cells.
    static QString failure(const Puzzle &puzzle, Method method, const MethodFailure &failure);
    /// The same in a few words, for a table: "Plus only", "Out of time".
    static QString shortFailure(const MethodFailure &failure);

    /// The whole walkthrough as plain text, which names the cells that the window would mark.
    static QString text(const Walkthrough &walkthrough);
    /// The same a line at a time, as the largest boards take a million steps.
    static void write(QTextStream &out, const Walkthrough &walkthrough);
    static void writeTable(QTextStream &out, const ChaseTable &table, Goal goal);
};

} // namespace flipwise
