#pragma once

#include "solver/generate/recipe.h"
#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <tl/expected.hpp>

#include <stop_token>

namespace flipwise {

/// A puzzle that is not solved yet, and a solution of it.
struct Generated
{
    Puzzle puzzle;
    Solution solution;
};

enum class GenerateError {
    /// The par is below 1, or proved to be more than any such board needs.
    Impossible,
    /// It may exist, but the search's fixed work did not find it.
    NotFound,
    /// Proving a par on such a board takes too long. scramble() still works.
    OutOfReach,
    Stopped
};

/// A puzzle whose solution is proved to have exactly the recipe's par. Takes a few seconds at most.
/// A recipe gives the same puzzle, or the same error, on every platform and with every correct solver.
tl::expected<Generated, GenerateError> generate(const Recipe &recipe, const std::stop_token &stop = {});

/// A well mixed puzzle, with no search. Its solution undoes the mixing, and need not be shortest. It comes
/// back solved only if no move can spoil the goal. The blank puzzle is as in a Recipe.
Generated scramble(const Puzzle &blank, std::uint64_t seed);

} // namespace flipwise
