#pragma once

#include "solver/search/budget.h"
#include "solver/trio/classes.h"
#include "solver/trio/line_kernels.h"

namespace flipwise::trio {

/// One step of a Crossing, on lines that hold a cost for each carry and each node of the old diagram.
class SquareStep
{
public:
    /// The lines before the step go by the nodes that this level leads to, and those after it by its own.
    void prepare(const SquareCosts &costs, const Level &level);

    /// From the costs of getting to the square, those of getting past it: by Play::left.
    void forwards(ConstCostLine before, std::array<CostLine, 2> after);
    /// From the costs of going on after the square, each with an extra, those of going on from before it.
    void backwards(CostLine before, std::array<ConstCostLine, 2> after, std::array<Excess, 2> extras);

private:
    const LineKernels &m_kernels = lineKernels();
    const SquareCosts *m_costs = nullptr;
    std::span<const Node> m_level;
    /// By Play::taken.
    CostTable m_edgeCosts;
    CostTable m_work;
};

/// Carries a diagram over one row of squares. It keeps its room from one row to the next.
class RowCrosser
{
public:
    /// It gives up rather than take more memory than this, or go on when the budget has run out.
    RowCrosser(std::size_t bytes, const Budget &budget) : m_bytes(bytes), m_budget(budget) {}

    /// `old` belongs to the old row, and `guide` says what the squares beyond the new row cost for each state
    /// that it is left in. Returns the least sum of both and the squares between them. All three must last
    /// until cross() is done.
    std::optional<int> lookAhead(const Crossing &crossing, const Diagram &old, const Diagram &guide);

    /// The diagram of the new row, which overstates no cost. The options then say whether the joining gave
    /// way.
    std::optional<Diagram> cross(JoinOptions &options);

private:
    const Level &oldLevelAt(int step) const { return m_old->levels[m_crossing->stepCount() - 1 - step]; }
    std::size_t bytesForStep(int step) const;
    /// Follows each class by both states of the next cell.
    void branch(int step);
    /// Makes the next classes from the branches, and notes in m_placings where each went. Returns whether to
    /// go on.
    bool join(int step, JoinOptions &options);
    void addLevel(std::span<const float> shares, Diagram &diagram) const;

    std::size_t m_bytes;
    const Budget &m_budget;
    const LineKernels &m_kernels = lineKernels();
    const Crossing *m_crossing = nullptr;
    const Diagram *m_old = nullptr;
    const Diagram *m_guide = nullptr;

    SquareStep m_step;
    Joiner m_joiner{m_budget};
    /// Before each step and after the last: for each node of the guide, the least cost from there on.
    std::vector<CostTable> m_remaining;
    Classes m_classes;
    Classes m_branches;
    std::vector<Placing> m_placings;
    std::vector<Placing> m_laterPlacings;
};

} // namespace flipwise::trio
