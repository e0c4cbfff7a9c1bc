#pragma once

#include "solver/linear/coset.h"
#include "solver/linear/equations.h"
#include "solver/search/budget.h"

#include <optional>

namespace flipwise::linear {

/// Chasing, for any moves. Most cells get a move of their own, in an order in which that move mends its cell
/// and spoils none that is mended already. What is wrong thus gathers on the few other cells, the sinks. The
/// moves that belong to no cell are free: whatever they do, the chase follows.
class Chase
{
public:
    /// It is of no use once the budget is spent.
    Chase(Equations equations, const Budget &budget);

    const Equations &equations() const { return m_equations; }
    std::span<const int> sinks() const { return m_sinks; }
    std::span<const int> freeMoves() const { return m_freeMoves; }

    /// For each cell or move, one digit for each of several chases that run side by side.
    using Lanes = std::vector<Digits>;
    Lanes blankCells(int lanes) const
    {
        return Lanes(m_equations.cellCount, Digits(lanes, m_equations.states));
    }

    /// Takes a move, made as often as `counts` says, off the advances that each cell misses.
    void make(int move, const Digits &counts, Lanes &missing) const;
    /// Mends all but the sinks. It notes how often it makes each move in `counts`, unless that is null.
    void run(Lanes &missing, Lanes *counts, const Budget &budget) const;

    /// Given weights on the sinks, sets those of the other cells so that each cell's own move weighs nothing.
    void balance(Lanes &weights, const Budget &budget) const;

private:
    struct Pivot
    {
        int move = 0;
        int cell = 0;
        /// How often the move is made for each advance that the cell misses.
        int times = 1;
    };

    Equations m_equations;
    /// Each move changes its own cell, sinks, and the cells of earlier pivots. A chase takes them backwards.
    std::vector<Pivot> m_pivots;
    std::vector<int> m_sinks;
    std::vector<int> m_freeMoves;
};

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

/// So many invariants are quick to work out on any board.
inline constexpr int mostInvariants = 128;

/// Small weights under which every move weighs nothing, and the missing advances do not. They must be
/// unsolvable. It is of no use once the budget is spent.
Digits smallWitness(const System &system, const Digits &missing, const Budget &budget);

} // namespace flipwise::linear
