#pragma once

#include "solver/generate/generate.h"

namespace flipwise {

/// A par of 0 gives a scramble. For any thread.
inline tl::expected<Generated, GenerateError> makePuzzle(const Recipe &recipe, const std::stop_token &stop)
{
    if (recipe.par == 0)
        return scramble(recipe.blank, recipe.seed);
    return generate(recipe, stop);
}

} // namespace flipwise
