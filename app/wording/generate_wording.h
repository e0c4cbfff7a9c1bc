#pragma once

#include "solver/generate/generate.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for making new puzzles.
class GenerateWording
{
    Q_DECLARE_TR_FUNCTIONS(GenerateWording)

public:
    /// Why the recipe gave no puzzle, and what to try instead.
    static QString error(const Recipe &recipe, GenerateError error);

private:
    static QString logicError(int grade, GenerateError error);
};

} // namespace flipwise
