#pragma once

#include "app/game/waste.h"
#include "solver/solve.h"

namespace flipwise {

/// A game that is not solved yet, and what the searches know of it.
struct HintQuestion
{
    Puzzle start;
    std::vector<Move> moves;
    std::vector<Move> crosses;
    /// A solution of the start.
    Solution par;
    /// A solution of the position after the moves.
    Solution rest;
};

/// It is proved that the game can no longer be won at par.
struct LostPar
{
    /// After this many moves, par was still in reach.
    int kept = 0;
    /// Whether it is proved that the very next move lost it.
    bool isExact = false;
    /// How far the best finish from here is over par.
    int over = 0;
    /// Of that next move.
    Waste waste;
};

/// All that the three steps of a hint have to tell.
struct Hint
{
    /// The way on from the position as it is. Where par is lost, Undo is the way back.
    ReasonedHint next;
    std::optional<LostPar> lostPar;
    /// Where there is no reason: the moves that reach the cell which the first step points at.
    std::vector<Move> candidates;

    bool isWrongCross() const { return next.kind == ReasonedHint::Kind::WrongCross; }
    bool hasReason() const { return next.steps.back().why != ReasonStep::Why::Given; }
};

/// It searches, so call it from a job.
Hint findHint(const HintQuestion &question, const SolveOptions &options);

} // namespace flipwise
