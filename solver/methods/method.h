#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// The ways to solve a puzzle. docs/dev/methods.md describes each.
enum class Method { Optimal, Reasoning, Chase, Sweep, Rounds, AStar, Bfs };

inline constexpr std::array allMethods{Method::Optimal, Method::Reasoning, Method::Chase, Method::Sweep,
                                       Method::Rounds,  Method::AStar,     Method::Bfs};

/// The fixed words of the command line: "optimal", "reasoning", "chase", "sweep", "rounds", "astar" and
/// "bfs".
std::string_view keyword(Method method);

/// Breadth-first search keeps a bit for every board that there is.
inline constexpr int maxBfsCells = 25;

/// A sweep takes one move for two cells of a row, one for a column, and four for the last square, at most.
constexpr int mostSweepMoves(Size size)
{
    return (size.rows - 2) * ((size.columns + 1) / 2) + (size.columns - 2) + 4;
}

/// Why a method does not apply to a puzzle.
enum class Mismatch {
    NeedsPlus,
    NeedsTrio,
    TooManyCells,
    NeedsTwoStates,
    /// The method cannot cope with hexagons, wrap, holes or locks.
    NeedsPlainBoard,
    /// A side is longer than maxPlayableSide.
    NeedsPlayableSize
};

/// Looks at the rules and the outline of the board alone, so a method that applies may still fail.
std::optional<Mismatch> mismatchOf(Method method, const Puzzle &puzzle);

inline bool appliesTo(Method method, const Puzzle &puzzle)
{
    return !mismatchOf(method, puzzle);
}

/// Those that apply, in order.
std::vector<Method> methodsFor(const Puzzle &puzzle);

} // namespace flipwise
