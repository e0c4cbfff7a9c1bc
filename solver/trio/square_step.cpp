#include "solver/trio/square_step.h"

#include <algorithm>
#include <cstring>

namespace flipwise::trio {

namespace {

using Carries = std::array<Excess, carryCount>;

Carries carriesOf(ConstLine line, std::size_t node)
{
    Carries carries;
    std::memcpy(&carries, std::as_bytes(line).data() + node * sizeof(Carries), sizeof(Carries));
    return carries;
}

void setCarries(Line line, std::size_t node, Carries carries)
{
    std::memcpy(std::as_writable_bytes(line).data() + node * sizeof(Carries), &carries, sizeof(Carries));
}

} // namespace

void SquareStep::prepare(const SquareCosts &costs, const Level &level)
{
    m_costs = &costs;
    m_level = level;
    m_work.reset(1, level.size() * carryCount);
    m_edgeCosts.reset(2, level.size() * carryCount);
    for (const unsigned taken : {0U, 1U}) {
        for (std::size_t node = 0; node < level.size(); ++node) {
            const Excess cost = level[node].edges[taken].cost;
            setCarries(m_edgeCosts[taken], node, {cost, cost, cost, cost});
        }
    }
}

void SquareStep::forwards(ConstLine before, std::array<Line, 2> after)
{
    const Line work = m_work[0];
    const std::span<const Node> level = m_level;
    for (const unsigned taken : {0U, 1U}) {
        for (std::size_t node = 0; node < level.size(); ++node)
            setCarries(work, node, carriesOf(before, level[node].edges[taken].to));
        m_kernels.add(work, m_edgeCosts[taken]);
        for (const unsigned left : {0U, 1U})
            m_kernels.lowerThrough(after[left], work, m_costs->forwards[taken][left], 0);
    }
}

void SquareStep::backwards(Line before, std::array<ConstLine, 2> after, std::array<Excess, 2> extras)
{
    const Line work = m_work[0];
    const std::span<const Node> level = m_level;
    for (const unsigned taken : {0U, 1U}) {
        std::ranges::fill(work, Sheet::blank);
        for (const unsigned left : {0U, 1U})
            m_kernels.lowerThrough(work, after[left], m_costs->backwards[taken][left], extras[left]);
        m_kernels.add(work, m_edgeCosts[taken]);
        for (std::size_t node = 0; node < level.size(); ++node) {
            const std::size_t to = level[node].edges[taken].to;
            const Carries offered = carriesOf(work, node);
            Carries best = carriesOf(before, to);
            for (Carry carry = 0; carry < carryCount; ++carry)
                best[carry] = std::min(best[carry], offered[carry]);
            setCarries(before, to, best);
        }
    }
}

} // namespace flipwise::trio
