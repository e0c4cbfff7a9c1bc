#pragma once

#include "solver/reasons/knowledge.h"
#include "solver/reasons/reason_step.h"

namespace flipwise::reasons {

using Why = ReasonStep::Why;

/// A ReasonStep as the search handles it, with moves and cells by their numbers.
/// The cells that a count names are always apart: all are wrong, and no open move flips two of them.
struct Inference // NOLINT(misc-no-recursion): a trial holds steps.
{
    Why why = Why::Given;
    bool plays = true;
    std::vector<int> moves;
    std::vector<int> cells;
    bool isTrial = false;
    std::vector<Inference> after;
    bool isTie = false;

    int grade() const { return ReasonStep::gradeOf(why, cells.size(), after.size()); }
};

using Chain = std::vector<Inference>;

inline constexpr int maxNamedCells = 12;
inline constexpr int maxTrialSteps = 3;

/// The moves, open or not, that flip an odd number of the cells.
std::vector<int> oddMoves(const MoveTable &table, std::span<const int> cells);
/// The moves, open or not, that flip two or more of the cells.
std::vector<int> sharedMoves(const MoveTable &table, std::span<const int> cells);

void apply(Knowledge &known, const Inference &step);

/// Whether the step's moves are open, and its reason settles them. `known` ends as it began.
bool holds(Knowledge &known, const Inference &step);

/// Over all the dead ends of a count of all cells, one for each of its moves, so that one sentence is true of
/// them all.
struct Tally
{
    int fewestWrong = 0;
    int mostFixed = 0;
    int left = 0;
};

Tally tallyOf(Knowledge &known, const Inference &step);

/// Calls visit() at each of the step's dead ends: with the opposite supposed for one of its moves, and the
/// steps that follow from that applied.
void forEachDeadEnd(Knowledge &known, const Inference &step, auto visit)
{
    for (const int move : step.moves) {
        const Knowledge::Supposition supposition(known, move, !step.plays);
        for (const Inference &forced : step.after)
            apply(known, forced);
        visit();
    }
}

} // namespace flipwise::reasons
