#pragma once

#include "solver/linear/equations.h"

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
    struct Step
    {
        int move = 0;
        int cell = 0;
        /// How often the move is made for each advance that the cell misses.
        int times = 1;
    };

    Equations m_equations;
    /// Each move changes its own cell, sinks, and the cells of earlier steps. A chase takes them backwards.
    std::vector<Step> m_steps;
    std::vector<int> m_sinks;
    std::vector<int> m_freeMoves;
};

} // namespace flipwise::linear
