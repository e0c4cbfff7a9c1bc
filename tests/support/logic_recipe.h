#pragma once

#include "solver/generate/logic.h"

namespace flipwise::test {

/// On a full board, with the rule's usual goal.
inline Recipe logicRecipe(Rule rule, Size size, int grade, std::uint64_t seed)
{
    return {.blank = blankPuzzle({rule}, size), .seed = seed, .grade = grade};
}

} // namespace flipwise::test
