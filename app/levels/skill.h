#pragma once

#include "solver/model/keyword.h"

namespace flipwise {

/// A way to bring a level to par. The first level that needs one teaches it.
enum class Skill {
    /// Cover the wrong cells with moves that do not overlap, starting where fewest fit.
    Fit,
    /// The same with overlaps, taking a move back now and then.
    Overlap,
    /// Row by row from the top, tap below each wrong cell.
    Chase,
    /// Look up the last row that a chase leaves, start again with those top cells, and chase.
    Table,
    /// Shorten such a plan with quiet patterns.
    Quiet,
    /// Overlap, with more tries, as the count of moves left ends the bad ones early.
    Tally,
    // The kinds of reason in docs/reasons.md.
    LastMove,
    Count,
    Pair,
    Apart,
    Triple,
    Trial
};

inline constexpr std::array allSkills{Skill::Fit,   Skill::Overlap, Skill::Chase,    Skill::Table,
                                      Skill::Quiet, Skill::Tally,   Skill::LastMove, Skill::Count,
                                      Skill::Pair,  Skill::Apart,   Skill::Triple,   Skill::Trial};

constexpr std::string_view keyword(Skill skill)
{
    constexpr std::array<std::string_view, allSkills.size()> words{"fit",   "overlap", "chase",     "table",
                                                                   "quiet", "tally",   "last-move", "count",
                                                                   "pair",  "apart",   "triple",    "trial"};
    return words.at(static_cast<std::size_t>(skill));
}

} // namespace flipwise
