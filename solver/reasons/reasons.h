#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"
#include "solver/reasons/reason_step.h"
#include "solver/search/budget.h"

/// Reasons that a person can check. Each function looks for them until its budget is spent, and from then on
/// gives moves without one. They count the moves left only where the solution is proved shortest.
namespace flipwise {

/// Reasons need two states, one goal board, and a size that can be played. Other puzzles get given steps.
bool hasReasons(const Puzzle &puzzle);

/// Steps that play all of the solution's plan, each of the lowest grade that makes progress. Steps that no
/// later one rests on are left out.
std::vector<ReasonStep> reasonOut(const Puzzle &puzzle, const Solution &solution, const Budget &budget);

/// A game as the player sees it.
struct Situation
{
    /// With the board as it is now.
    Puzzle puzzle;
    /// A solution of that board.
    Solution rest;
    /// The moves that led to it, oldest first. Those that cancel out count as not played.
    std::vector<Move> played;
    /// The moves that the player has crossed out.
    std::vector<Move> crossed;
};

struct ReasonedHint
{
    enum class Kind : std::uint8_t {
        /// `move` is the one to play next.
        Play,
        /// The same, but the player has crossed it out: no shortest plan avoids it and the other crosses.
        WrongCross
    };

    Kind kind = Kind::Play;
    /// It starts a plan as short as Situation::rest. Where crosses rule that one out, it is another plan.
    Move move;
    /// Never empty. The last one plays `move`, and those before it skip only the moves that it rests on.
    /// Without a short reason there is just one, which is given.
    std::vector<ReasonStep> steps;
    /// That plan, with `move` in it.
    Plan plan;
};

/// The move that has the shortest chain of reasons. The board must not be solved yet.
ReasonedHint reasonedHint(const Situation &situation, const Budget &budget);

/// A few steps, of which the last skips `move`, or none if no short reason says that it is a waste.
/// The situation is the one before the move.
std::vector<ReasonStep> whyWasted(const Situation &before, Move move, const Budget &budget);

} // namespace flipwise
