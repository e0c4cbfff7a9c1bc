#pragma once

#include "solver/trio/line_kernels.h"

namespace flipwise::trio {

/// One step of a Crossing, on lines that hold a cost for each carry and each node of the old diagram.
class SquareStep
{
public:
    /// The lines before the step go by the nodes that this level leads to, and those after it by its own.
    void prepare(const SquareCosts &costs, const Level &level);

    /// From the costs of getting to the square, those of getting past it: by Play::left.
    void forwards(ConstLine before, std::array<Line, 2> after);
    /// From the costs of going on after the square, each with an extra, those of going on from before it.
    void backwards(Line before, std::array<ConstLine, 2> after, std::array<Excess, 2> extras);

private:
    const LineKernels &m_kernels = lineKernels();
    const SquareCosts *m_costs = nullptr;
    std::span<const Node> m_level;
    /// By Play::taken.
    Sheet m_edgeCosts;
    Sheet m_work;
};

} // namespace flipwise::trio
