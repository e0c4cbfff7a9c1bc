#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <tl/expected.hpp>

#include <stop_token>

namespace flipwise {

/// A dark board without holes. The goal is the rule's usual one, unless another is given.
Puzzle blankPuzzle(const Rules &rules, Size size, std::optional<Goal> goal = std::nullopt);

/// All that decides a generated puzzle. It gives the same puzzle, or the same error, on every platform and
/// with every correct solver.
struct Recipe
{
    /// Its rules, goal, picture, size and holes are kept, and its states are replaced. It must have no flaw.
    Puzzle blank;
    /// 0 asks for a scramble.
    int par = 1;
    std::uint64_t seed = 0;
    /// From 1, it asks for a fair puzzle of this grade, whatever its par.
    int grade = 0;
    /// For a fair puzzle: how often its moves should overlap, if that is more than is usual for the grade.
    int overlaps = 0;

    friend bool operator==(const Recipe &, const Recipe &) = default;
};

/// A puzzle that is not solved yet, and a solution of it.
struct Generated
{
    Puzzle puzzle;
    Solution solution;
    /// From 1 if it was made to be fair.
    int grade = 0;
};

enum class GenerateError {
    /// The par is proved to be more than any such board needs, or there are no such fair puzzles.
    Impossible,
    /// It may exist, but the search's fixed work did not find it.
    NotFound,
    /// Proving a par on such a board takes too long. scramble() still works.
    OutOfReach,
    Stopped
};

/// Just what the recipe asks for.
tl::expected<Generated, GenerateError> makePuzzle(const Recipe &recipe, const std::stop_token &stop = {});
/// Where the grade is not found, an easier one stands in. Where none is, or the par is not, a scramble does.
Generated nearestPuzzle(Recipe recipe, const std::stop_token &stop = {});

/// A puzzle whose solution is proved to have exactly the recipe's par. Takes a few seconds at most.
tl::expected<Generated, GenerateError> generate(const Recipe &recipe, const std::stop_token &stop = {});

/// A well mixed puzzle, with no search. Its solution undoes the mixing, and need not be shortest. It comes
/// back solved only if no move can spoil the goal. The blank puzzle is as in a Recipe.
Generated scramble(const Puzzle &blank, std::uint64_t seed);

} // namespace flipwise
