#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <QCoreApplication>

namespace flipwise::cli {

/// What `solve` prints for people.
class PlainReport
{
    Q_DECLARE_TR_FUNCTIONS(PlainReport)

public:
    static QString solved(const Puzzle &puzzle, const Solution &solution);
    static QString unsolvable(const Puzzle &puzzle, const Witness &witness, bool isOtherGoalSolvable);
};

} // namespace flipwise::cli
