#pragma once

#include "solver/methods/chase_table.h"
#include "solver/methods/method.h"
#include "solver/methods/reason.h"

namespace flipwise {

/// A run of steps with one purpose.
struct Phase
{
    enum class Kind {
        WholePlan,
        Reasoning,
        ChaseDown,
        ReadLastRow,
        FixTopRow,
        ChaseAgain,
        ClearRows,
        ClearColumns,
        LastSquare,
        Round,
        FoundPath
    };

    Kind kind = Kind::WholePlan;
    /// Of a round, counted from 1.
    int number = 0;
};

struct Step
{
    /// Nothing for a step that only looks.
    std::optional<Move> move;
    /// An index into Walkthrough::phases.
    int phase = 0;
    AnyReason reason;
    /// The cells that the reason speaks of, on the board as it is before the move.
    std::vector<Cell> cells;
};

/// An ordered list of steps that solves a puzzle. Unlike a plan, it may hold moves that cancel out.
struct Walkthrough
{
    Method method = Method::Optimal;
    /// As it is before the first step.
    Puzzle puzzle;
    /// The same, with the one target that the steps reach as its goal. This is what reasons mean by "wrong".
    Puzzle aimed;
    /// In order. Each has at least one step, and a solved puzzle has none.
    std::vector<Phase> phases;
    std::vector<Step> steps;
    /// No solution has fewer moves.
    int lowerBound = 0;
    /// Only the searches have this.
    std::optional<int> boardsExplored;
    /// The same boards, by how many moves from the start they lie, from 0 up.
    std::vector<int> boardsByDepth;
    /// Only the chase has this.
    std::optional<ChaseTable> chaseTable;

    /// In order, repeats included.
    std::vector<Move> moves() const;
    int moveCount() const;
    /// How many moves Method::Reasoning found no reason for.
    int givenCount() const;
};

} // namespace flipwise
