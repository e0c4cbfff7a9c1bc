#pragma once

#include "solver/reasons/reason_step.h"

#include <memory>
#include <variant>

/// Why a step is taken. Each reason says which cells its step marks. A cell is wrong while it differs from
/// the goal, and "now" means before the step's move.
namespace flipwise::reason {

/// One move of a plan. Marks the right cells that it spoils, all of which later steps mend; if there are
/// none, all of its cells.
struct PlanMove
{
    int fixed = 0;
    int spoiled = 0;
    /// With over two states: the wrong cells that it brings a step closer, and leaves wrong.
    int advanced = 0;
};

/// Only looks, at all the moves that are to come. Marks no cells.
struct Overview
{
};

/// One frame of a step of reasoning, which names its own cells. A trial has a frame for its supposition, one
/// for each step that this forces, and one for the dead end. Any other step has one frame.
struct Argued
{
    std::shared_ptr<const ReasonStep> step;
    int frame = 0;
    /// The last frame makes the move, if the step plays one.
    bool isLast = true;
};

/// Marks the first wrong cell. The move is on the cell below it.
struct TapBelow
{
};

/// Only looks. Marks the wrong cells, which all lie in the last row.
struct ReadLastRow
{
};

/// Only looks. The last row is the sum of the table's used entries. Marks the top cells that they call for.
struct LookUp
{
};

/// Marks the top cell that the table calls for, and that the move is on.
struct TapTop
{
};

/// Only looks. Marks the top row, where the sweep of the rows begins.
struct StartRows
{
};

/// Marks the first wrong cell and its wrong neighbour, side by side in a row. The move fixes both.
struct PairInRow
{
};

/// Only looks. Marks the first column of the last two rows, where the sweep of the columns begins.
struct StartColumns
{
};

/// Marks the first wrong cell of the last two rows, by columns. The move is on the cell to its right.
struct TapBeside
{
};

/// Marks the first column of the last two rows that is not clear: both cells are wrong. The move fixes both.
struct PairInColumn
{
};

/// Only looks. Marks the last 2×2 square, which holds all `wrong` cells that remain.
struct ReadLastSquare
{
    int wrong = 0;
};

/// Marks the cell of the last square that the move leaves out: a right one if `wrong` is odd, else a wrong
/// one.
struct LeaveOut
{
    int wrong = 0;
};

/// Only looks. Marks the cells that are wrong as a round begins.
struct NoteWrong
{
};

/// Marks the noted cell that the move is on. Earlier taps of the round may have put it right.
struct TapNoted
{
    bool stillWrong = true;
};

/// Marks the first wrong cell. Of the `choices` moves that the search tried for it, the move leads to the
/// goal.
struct BestBranch
{
    int choices = 0;
};

/// Marks the cells that the move flips. It leads to one of the `boards` that lie `distance` moves from the
/// start.
struct NextLayer
{
    int distance = 0;
    int boards = 0;
};

} // namespace flipwise::reason

namespace flipwise {

using AnyReason =
    std::variant<reason::PlanMove, reason::Overview, reason::Argued, reason::TapBelow, reason::ReadLastRow,
                 reason::LookUp, reason::TapTop, reason::StartRows, reason::PairInRow, reason::StartColumns,
                 reason::TapBeside, reason::PairInColumn, reason::ReadLastSquare, reason::LeaveOut,
                 reason::NoteWrong, reason::TapNoted, reason::BestBranch, reason::NextLayer>;

} // namespace flipwise
