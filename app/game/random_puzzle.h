#pragma once

#include "solver/generate/generate.h"

#include <QRandomGenerator>

namespace flipwise {

/// With a seed of its own. A par of 0 gives a scramble. For any thread.
inline tl::expected<Generated, GenerateError> randomPuzzle(Recipe recipe, const std::stop_token &stop)
{
    recipe.seed = QRandomGenerator::global()->generate64();
    if (recipe.par == 0)
        return scramble(recipe.rule, recipe.goal, recipe.size, recipe.seed);
    return generate(recipe, stop);
}

} // namespace flipwise
