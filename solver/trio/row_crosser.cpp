#include "solver/trio/row_crosser.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <numeric>

namespace flipwise::trio {

namespace {

using Carries = std::array<Excess, carryCount>;

Carries carriesOf(ConstCostLine line, std::size_t node)
{
    Carries carries;
    std::memcpy(&carries, std::as_bytes(line).data() + node * sizeof(Carries), sizeof(Carries));
    return carries;
}

void setCarries(CostLine line, std::size_t node, Carries carries)
{
    std::memcpy(std::as_writable_bytes(line).data() + node * sizeof(Carries), &carries, sizeof(Carries));
}

/// So few are not worth a loss.
constexpr std::size_t fewClasses = 4;

/// Shares are halved at each step, and must not come to nothing.
constexpr float leastShare = 1e-20F;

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

void SquareStep::forwards(ConstCostLine before, std::array<CostLine, 2> after)
{
    const CostLine work = m_work[0];
    const std::span<const Node> level = m_level;
    for (const unsigned taken : {0U, 1U}) {
        for (std::size_t node = 0; node < level.size(); ++node)
            setCarries(work, node, carriesOf(before, level[node].edges[taken].to));
        m_kernels.add(work, m_edgeCosts[taken]);
        for (const unsigned left : {0U, 1U})
            m_kernels.lowerThrough(after[left], work, m_costs->forwards[taken][left], 0);
    }
}

void SquareStep::backwards(CostLine before, std::array<ConstCostLine, 2> after, std::array<Excess, 2> extras)
{
    const CostLine work = m_work[0];
    const std::span<const Node> level = m_level;
    for (const unsigned taken : {0U, 1U}) {
        std::ranges::fill(work, CostTable::blank);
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

std::optional<int> RowCrosser::lookAhead(const Crossing &crossing, const Diagram &old, const Diagram &guide)
{
    m_crossing = &crossing;
    m_old = &old;
    m_guide = &guide;

    const int steps = crossing.stepCount();
    m_remaining.assign(steps + 1, {});
    m_remaining[steps].reset(1, carryCount);
    costAt(m_remaining[steps][0], 0) = 0;
    int total = old.offset + guide.offset;
    std::size_t bytes = 0;
    for (int step = steps - 1; step >= 0; --step) {
        const Level &level = guide.levels[step];
        const std::size_t length = old.nodesAt(steps - step) * carryCount;
        bytes += CostTable::bytesFor(level.size(), length);
        if (bytes > m_bytes / 3 || m_budget.isSpent())
            return std::nullopt;

        m_step.prepare(crossing.costsAt(step), oldLevelAt(step));
        const CostTable &after = m_remaining[step + 1];
        CostTable &before = m_remaining[step];
        before.reset(level.size(), length);
        for (std::size_t node = 0; node < level.size(); ++node) {
            const auto [right, wrong] = level[node].edges;
            m_step.backwards(before[node], {after[right.to], after[wrong.to]}, {right.cost, wrong.cost});
        }
        total += m_kernels.normalise(before.all()) - squareSurcharge;
    }
    return total + costAt(m_remaining[0][0], 0);
}

std::optional<Diagram> RowCrosser::cross(JoinOptions &options)
{
    m_classes.costs.reset(1, carryCount);
    m_classes.approaches.reset(1, 1);
    costAt(m_classes.costs[0], 0) = 0;
    costAt(m_classes.approaches[0], 0) = 0;
    m_classes.shares = {1};

    Diagram diagram{.offset = m_old->offset};
    for (int step = 0; step < m_crossing->stepCount(); ++step) {
        const std::size_t bytes = bytesForStep(step);
        if (options.joining == Joining::Sharp && bytes > m_bytes / 2)
            options.joining = Joining::Smooth;
        if ((options.joining == Joining::Exact && m_classes.count() > options.mostClasses)
            || 2 * m_classes.count() > std::numeric_limits<decltype(Edge::to)>::max()
            || bytes > m_bytes / 3 * 2 || m_budget.isSpent())
            return std::nullopt;

        const std::vector<float> shares = m_classes.shares;
        branch(step);
        if (!join(step, options))
            return std::nullopt;
        addLevel(shares, diagram);
    }
    return diagram;
}

std::size_t RowCrosser::bytesForStep(int step) const
{
    // The branches and the classes have two tables each, and the joiner has two more.
    const std::size_t branches = 2 * m_classes.count();
    return 4 * CostTable::bytesFor(branches, m_remaining[step + 1].length())
           + 2 * CostTable::bytesFor(branches, m_guide->nodesAt(step + 1));
}

void RowCrosser::branch(int step)
{
    m_step.prepare(m_crossing->costsAt(step), oldLevelAt(step));
    const std::span<const Node> guide = m_guide->levels[step];
    m_branches.costs.reset(2 * m_classes.count(), m_remaining[step + 1].length());
    m_branches.approaches.reset(2 * m_classes.count(), m_guide->nodesAt(step + 1));
    m_branches.shares.clear();
    const float allShares = 2 * std::accumulate(m_classes.shares.begin(), m_classes.shares.end(), 0.0F);
    for (std::size_t parent = 0; parent < m_classes.count(); ++parent) {
        m_step.forwards(m_classes.costs[parent],
                        {m_branches.costs[2 * parent], m_branches.costs[2 * parent + 1]});
        const ConstCostLine from = m_classes.approaches[parent];
        for (const unsigned left : {0U, 1U}) {
            const CostLine to = m_branches.approaches[2 * parent + left];
            for (std::size_t node = 0; node < guide.size(); ++node) {
                const Edge edge = guide[node].edges[left];
                Excess &cost = costAt(to, edge.to);
                cost = static_cast<Excess>(std::min<int>(cost, costAt(from, node) + edge.cost));
            }
            m_branches.shares.push_back(std::max(m_classes.shares[parent] / allShares, leastShare));
        }
    }
}

bool RowCrosser::join(int step, JoinOptions &options)
{
    m_joiner.joinEqual(m_branches, m_classes, m_placings);
    if (options.joining != Joining::Exact && m_classes.count() > fewClasses) {
        std::swap(m_branches, m_classes);
        if (!m_joiner.joinAlike(m_branches, {m_remaining[step + 1], oldLevelAt(step)}, options, m_classes,
                                m_laterPlacings))
            return false;
        for (Placing &placing : m_placings) {
            if (placing.shift) {
                const Placing later = m_laterPlacings[placing.index];
                placing = {later.index, *placing.shift + *later.shift};
            }
        }
    }
    m_kernels.normalise(m_classes.approaches.all());
    return m_classes.count() > 0;
}

void RowCrosser::addLevel(std::span<const float> shares, Diagram &diagram) const
{
    int least = std::numeric_limits<int>::max();
    for (const Placing &placing : m_placings)
        least = std::min(least, placing.shift.value_or(least));
    diagram.offset += least - squareSurcharge;

    Level &level = diagram.levels.emplace_back(shares.size());
    for (std::size_t branch = 0; branch < m_placings.size(); ++branch) {
        Node &node = level[branch / 2];
        node.share = shares[branch / 2];
        if (const auto [index, shift] = m_placings[branch]; shift)
            node.edges[branch % 2] = {static_cast<std::uint16_t>(index),
                                      static_cast<Excess>(std::min<int>(*shift - least, dearest))};
    }
}

} // namespace flipwise::trio
