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
    /// The moves that stand, oldest first.
    std::vector<Move> played;
    /// The moves that the player has crossed out.
    std::vector<Move> crossed;
};

/// The one thought that a player needs next.
struct Deduction
{
    /// The first real obstacle on the easiest way to `move`, or a given step if there is no such way.
    ReasonStep step;
    /// The easier steps that it rests on. All of them skip.
    std::vector<ReasonStep> groundwork;
    /// Where a count leaves a wrong cell just one move: the step that plays it.
    std::optional<ReasonStep> sequel;
    /// Moves and crosses of the player's that the steps do without. A right move can hide the count that
    /// proves the next one.
    std::vector<Move> setAside;
    /// The player has crossed `move` out, yet no shortest plan avoids it and the other crosses. The steps
    /// then show why it is needed.
    bool isWrongCross = false;

    /// The move to play next, and a plan with it that is as short as Situation::rest. Where crosses rule that
    /// one out, it is another. Under Goal::Same the steps lead to the state that this plan ends in.
    Move move{};
    Plan plan;

    /// The groundwork, the step and its sequel.
    std::vector<ReasonStep> steps() const;
    const ReasonStep &conclusion() const { return sequel ? *sequel : step; }
};

/// The board must not be solved yet. If reasonOut() needs no given step from the game's start, neither does
/// this, whatever right moves and crosses have been made. With more than two states, the one technique is
/// LastMove.
Deduction nextDeduction(const Situation &situation, const Budget &budget);

/// The last resort of nextDeduction(), for two states and once something is played or crossed out: the first
/// step of the reasoning from the game's start that the player has not taken, with as many of their other
/// moves and crosses as it can bear.
std::optional<Deduction> deductionFromStart(const Situation &situation, const Budget &budget);

/// A few steps, of which the last skips `move`, or none if no short reason says that it is a waste.
/// The situation is the one before the move.
std::vector<ReasonStep> whyWasted(const Situation &before, Move move, const Budget &budget);

} // namespace flipwise
