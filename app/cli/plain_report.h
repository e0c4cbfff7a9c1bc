#pragma once

#include "solver/methods/failure.h"
#include "solver/reasons/reason_step.h"

#include <QCoreApplication>

namespace flipwise::cli {

/// What `solve` and `explain` print for people.
class PlainReport
{
    Q_DECLARE_TR_FUNCTIONS(PlainReport)

public:
    static QString solved(const Puzzle &puzzle, const Solution &solution);
    static QString explained(const Puzzle &puzzle, const Solution &solution,
                             const std::vector<ReasonStep> &steps);
    static QString unsolvable(const Puzzle &puzzle, const Witness &witness);
    static QString gaveUp(const Puzzle &puzzle, Method method, const MethodFailure &failure);
};

} // namespace flipwise::cli
