#pragma once

#include "solver/model/move.h"

#include <string_view>
#include <vector>

namespace flipwise {

/// One step of reasoning. A move is open until it is played or skipped, and a step settles some open moves by
/// showing that the opposite is a dead end. docs/reasons.md describes the steps.
struct ReasonStep // NOLINT(misc-no-recursion): a trial holds steps.
{
    enum class Why : std::uint8_t {
        /// An odd number of `cells` would be wrong, yet every open move would flip an even number of them.
        Parity,
        /// More of `cells` would be wrong than the moves left can fix. Without `cells`, it counts them all.
        Count,
        /// No short reason was found. The step plays one move of the plan.
        Given
    };

    Why why = Why::Given;
    /// Whether `moves` are played or skipped. A step that plays has one move.
    bool plays = true;
    std::vector<Move> moves;
    std::vector<Cell> cells;

    /// The step is told as a story: suppose the opposite for its one move, then `after`, then the dead end.
    bool isTrial = false;
    /// What the supposition forces: up to three steps, none of them a trial.
    std::vector<ReasonStep> after;

    // The rest is for drawing and wording. In a trial it describes the dead end, and otherwise the board
    // just before the step.

    /// The cells to light up: `cells`, or the wrong ones where a count is over all cells. For a given
    /// step, one of the cells that its move changes.
    std::vector<Cell> focus;
    /// How many of `focus` are wrong.
    int wrong = 0;
    /// Parity only: the open moves other than `moves` that reach `cells`. Each flips two of them.
    std::vector<Move> open;
    /// The moves, played or skipped before, that would be a way out of the dead end if they were open.
    std::vector<Move> closed;
    /// Count only: the moves left.
    int left = 0;
    /// Count only: at the dead end at least `wrongThen` cells are wrong, and no move fixes more than `most`.
    int wrongThen = 0;
    int most = 0;
    /// Given only: another plan is as short, and does without this move.
    bool isTie = false;

    /// From 1, the easiest, to 3, or givenGrade.
    int grade() const { return gradeOf(why, cells.size(), after.size()); }
    static int gradeOf(Why why, std::size_t namedCells, std::size_t stepsAfter);

    friend bool operator==(const ReasonStep &, const ReasonStep &) = default;
};

inline constexpr int givenGrade = 4;

/// The fixed words of the command line: "parity", "count" and "given".
std::string_view keyword(ReasonStep::Why why);

} // namespace flipwise
