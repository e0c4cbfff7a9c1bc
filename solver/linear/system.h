#pragma once

#include "solver/linear/chase.h"
#include "solver/linear/span.h"
#include "solver/search/budget.h"

#include <optional>

namespace flipwise::linear {

/// The linear algebra of one part of a puzzle. The chase leaves one equation for each sink and one unknown
/// for each free move, and elimination solves those. All Digits here have a digit for each real cell, or each
/// real move.
class System
{
public:
    /// It is of no use once the budget is spent, and nor is what any function here returns then.
    System(Equations equations, const Budget &budget);

    const Equations &equations() const { return m_chase.equations(); }

    /// How often to make each move to supply the missing advances, if that can be done. Not always the
    /// fewest.
    std::optional<Digits> solve(const Digits &missing, const Budget &budget) const;
    /// The same where it can be done. Otherwise these moves leave something on a few sinks.
    Digits attempt(const Digits &missing, const Budget &budget) const;

    /// The number of quiet patterns, the empty one included, is the product of these, each from 2 to the
    /// states.
    std::vector<int> quietOrders() const;
    /// Each quiet pattern is a sum of these in exactly one way, unless there are too many to list.
    std::vector<Pattern> quietPatterns(const Budget &budget) const;
    bool listsAllQuietPatterns() const { return m_listsAll; }

    /// Weights on the cells under which every move weighs nothing. An unsolvable board has a weight under one
    /// of them. Of more than `most` there is only a choice, which holds one such for `missing`.
    std::vector<Digits> invariants(const Digits &missing, int most, const Budget &budget) const;

private:
    /// One digit for each sink, and then one for each move of m_unknowns.
    int width() const { return static_cast<int>(m_chase.sinks().size()) + m_room; }
    int sinkCount() const { return static_cast<int>(m_chase.sinks().size()); }
    std::vector<Digits> onSinks(Chase::Lanes missing, int lanes) const;
    Chase::Lanes oneLane(const Digits &missing) const;
    Digits reducedOnSinks(const Digits &missing, const Budget &budget) const;
    /// For each vector, all the moves of the chase that starts with its unknowns.
    std::vector<Digits> chased(std::span<const Digits> vectors, Chase::Lanes missing,
                               const Budget &budget) const;

    Chase m_chase;
    bool m_listsAll;
    int m_room;
    /// The free moves. Where quiet patterns are too many, most that add nothing to the span are left out.
    std::vector<int> m_unknowns;
    /// What each unknown leaves on the sinks, followed by a 1 in a column of its own.
    Span m_span;
};

} // namespace flipwise::linear
