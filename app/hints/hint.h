#pragma once

#include "solver/reasons/reasons.h"
#include "solver/solve.h"

namespace flipwise {

/// It is proved that the moves which stand cannot all be part of a win at par.
struct LostPar
{
    /// After this many moves, par was still in reach.
    int kept = 0;
    /// Whether it is proved that the very next move lost it.
    bool isExact = false;
    /// Without these of the later moves, par is in reach again.
    std::vector<Move> surplus;
    /// Rules that next move out, on the board before it. Empty where there is no short reason.
    std::vector<ReasonStep> why;
};

/// All that is known of the way on.
struct Hint
{
    Deduction next;
    std::optional<LostPar> lostPar;
    /// The time ran out before a reason was found, or the search for one had ended.
    bool isHasty = false;
};

/// A fair puzzle's reasons take about a millisecond. A quick look at any other ends before a player notices.
enum class Patience { Quick, Thorough };

/// For a game that is not solved yet. `par` is what is known of its start. It searches, so call it from a
/// job.
Hint findHint(const Situation &now, const std::optional<Solution> &par, Patience patience,
              const SolveOptions &options);

} // namespace flipwise
