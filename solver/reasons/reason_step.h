#pragma once

#include "solver/model/move.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace flipwise {

/// One step of reasoning. A move is open until it is played or skipped, and a step settles some open moves by
/// showing that the opposite is a dead end. docs/dev/reasons.md describes the steps.
struct ReasonStep // NOLINT(misc-no-recursion): a trial holds steps.
{
    enum class Why : std::uint8_t {
        /// An odd number of `cells` would be wrong, yet every open move would flip an even number of them.
        /// With more states: one cell could not reach its goal.
        Parity,
        /// More of `cells` would be wrong than the moves left can fix. Without `cells`, it counts them all.
        Count,
        /// No short reason was found. The step plays one move of the plan.
        Given
    };

    Why why = Why::Given;
    /// Whether `moves` are played or skipped. A step that plays has one move, as often as it is played.
    bool plays = true;
    std::vector<Move> moves;
    std::vector<Cell> cells;

    /// The step is told as a story: suppose the opposite for its one move, then `after`, then the dead end.
    bool isTrial = false;
    /// What the supposition forces: up to three steps, none of them a trial.
    std::vector<ReasonStep> after;

    // The rest is for drawing and wording. In a trial it describes the dead end, and otherwise the board
    // just before the step.

    /// `cells` with the wrong ones first, or all wrong cells where a count names none.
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
    /// Count only: `most` is all that the largest move flips, and the moves left only just suffice.
    bool hasNoneToSpare = false;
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

/// The kinds of step that a player learns by name, in the order in which to teach them.
enum class Technique : std::uint8_t { LastMove, Counting, Pairs, Apart, Threes, WhatIf };
inline constexpr std::array allTechniques{Technique::LastMove, Technique::Counting, Technique::Pairs,
                                          Technique::Apart,    Technique::Threes,   Technique::WhatIf};

constexpr std::string_view keyword(Technique technique)
{
    return std::array{"last-move", "counting", "pairs", "apart", "threes", "what-if"}.at(
        static_cast<std::size_t>(technique));
}

/// Nothing for a given step.
std::optional<Technique> techniqueOf(const ReasonStep &step);
/// That of the step's dead end alone, and so never WhatIf. The step must not be given.
Technique deadEndOf(const ReasonStep &step);

} // namespace flipwise
