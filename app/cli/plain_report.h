#pragma once

#include "solver/methods/failure.h"

#include <QCoreApplication>

namespace flipwise::cli {

/// What `solve` prints for people.
class PlainReport
{
    Q_DECLARE_TR_FUNCTIONS(PlainReport)

public:
    static QString solved(const Puzzle &puzzle, const Solution &solution);
    static QString unsolvable(const Puzzle &puzzle, const Witness &witness);
    static QString gaveUp(const Puzzle &puzzle, Method method, const MethodFailure &failure);
};

} // namespace flipwise::cli
