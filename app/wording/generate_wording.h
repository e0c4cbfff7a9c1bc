#pragma once

#include "solver/generate/logic.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for making new puzzles.
class GenerateWording
{
    Q_DECLARE_TR_FUNCTIONS(GenerateWording)

public:
    static QString difficultyName(Difficulty difficulty);
    /// Why the recipe gave no puzzle, naming its par, and what to try instead.
    static QString error(const Recipe &recipe, GenerateError error);
    static QString logicError(const LogicRecipe &recipe, GenerateError error);
};

} // namespace flipwise
