#pragma once

#include "app/lessons/lesson.h"

#include <QCoreApplication>

namespace flipwise {

/// The ways of playing that lessons teach, for plain boards that are to be turned off. Each accepts every
/// move that its way allows.
class Guides
{
    Q_DECLARE_TR_FUNCTIONS(Guides)

public:
    /// Until only the last row is lit.
    static Advice chase(const Attempt &attempt);
    /// The top cells that the table gives for the last row.
    static Advice lookUp(const Attempt &attempt);
    /// The quiet pattern that takes the most off the moves made so far.
    static Advice shorten(const Attempt &attempt);
    /// These cells once each, in any order.
    static Guide taps(Plan plan);

    /// Trio: all rows but the last two, then all of their columns but the last two, then the last square.
    static Advice sweepRows(const Attempt &attempt);
    static Advice sweepColumns(const Attempt &attempt);
    static Advice lastSquare(const Attempt &attempt);
    /// Trio: any L that keeps to par.
    static Advice count(const Attempt &attempt);

private:
    static Advice tapsLeft(const Plan &plan, const Attempt &attempt, const QString &why,
                           const QString &objection);
    static Advice sweep(const Puzzle &puzzle, const std::vector<Cell> &order);
};

} // namespace flipwise
