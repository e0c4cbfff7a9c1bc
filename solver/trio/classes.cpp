#include "solver/trio/classes.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <string_view>
#include <tuple>

namespace flipwise::trio {

namespace {

/// More would be no better: what earlier merges understated is then taken for detail, and spreads.
constexpr std::size_t mostSmoothClasses = 64;
constexpr std::size_t classesBetweenChecks = 64;
constexpr float anyLoss = 1e9F;
constexpr float fullWeight = 1 << 14;

std::string_view bytesOf(ConstCostLine line)
{
    return {reinterpret_cast<const char *>(line.data()), line.size_bytes()};
}

/// Several times as fast as std::hash, as the words of a block do not wait for each other.
std::uint64_t hashOf(ConstCostLine line)
{
    using Words = std::array<std::uint64_t, Block::size / sizeof(std::uint64_t)>;
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15U;
    std::uint64_t hash = 0;
    for (const Block &block : line) {
        int turn = 0;
        hash *= odd;
        for (const std::uint64_t word : std::bit_cast<Words>(block.costs))
            hash += std::rotl(word * odd, turn += 7);
    }
    return hash;
}

void clearLike(const Classes &model, Classes &classes)
{
    classes.costs.reset(model.count(), model.costs.length());
    classes.approaches.reset(model.count(), model.approaches.length());
    classes.shares.clear();
}

} // namespace

void Joiner::joinEqual(Classes &from, Classes &to, std::vector<Placing> &placings)
{
    clearLike(from, to);
    placings.assign(from.count(), {});
    m_hashes.clear();
    for (std::size_t index = 0; index < from.count(); ++index) {
        const Excess least = m_kernels.normalise(from.costs[index]);
        if (least == unreachable)
            continue;
        const std::string_view bytes = bytesOf(from.costs[index]);
        const std::uint64_t hash = hashOf(from.costs[index]);
        std::size_t twin = 0;
        while (twin < m_hashes.size() && (m_hashes[twin] != hash || bytesOf(to.costs[twin]) != bytes))
            ++twin;
        if (twin == m_hashes.size()) {
            m_hashes.push_back(hash);
            to.shares.push_back(0);
            std::ranges::copy(from.costs[index], to.costs[twin].begin());
        }
        placings[index] = {twin, least};
        absorb(from, index, placings[index], to);
    }
}

bool Joiner::joinAlike(const Classes &from, Outlook outlook, JoinOptions &options, Classes &to,
                       std::vector<Placing> &placings)
{
    Joining &joining = options.joining;
    if (!lookAhead(from, outlook.remaining))
        return false;
    const int best = std::ranges::min(m_bests);
    const int weight = weighBy(outlook.oldNodes, from.costs[0].size_bytes());
    // Those that come first become the hosts, and are the least changed.
    m_order.resize(from.count());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::sort(m_order, {}, [&](std::size_t index) {
        return std::tuple(joining == Joining::Sharp ? m_bests[index] : 0, -from.shares[index], index);
    });

    clearLike(from, to);
    placings.resize(from.count());
    m_weighed.clear();
    m_floors.reset(from.count() + 1, from.costs.length());
    const CostLine floors = m_floors[from.count()];
    for (const std::size_t index : m_order) {
        if (isSpentAt(index))
            return false;
        if (joining == Joining::Sharp && to.count() >= options.mostClasses)
            joining = Joining::Smooth;
        const ConstCostLine costs = from.costs[index];
        m_kernels.findFloors(floors, costs, m_rests[index],
                             joining == Joining::Blind ? -unreachable : best + (joining == Joining::Sharp));
        const bool isChoosy = joining != Joining::Sharp && to.count() < mostSmoothClasses;
        const float tolerance =
            isChoosy ? options.loss * static_cast<float>(weight) / from.shares[index] : anyLoss;
        const Fit fit =
            m_kernels
                .bestFit({costs, floors, m_kernels.weigh(costs, m_weights), anchorOf(costs, index)},
                         {to.costs, m_floors, m_weighed, weight},
                         static_cast<int>(std::min(anyLoss, tolerance)))
                .value_or(Fit{to.count()});
        if (fit.host == to.count()) {
            to.shares.push_back(0);
            m_weighed.push_back(0);
            std::ranges::copy(floors, m_floors[fit.host].begin());
        }
        m_kernels.raise(m_floors[fit.host], floors, -fit.shift);
        m_kernels.lower(to.costs[fit.host], costs, -fit.shift);
        m_weighed[fit.host] = m_kernels.weigh(to.costs[fit.host], m_weights);
        placings[index] = {fit.host, fit.shift};
    }

    std::vector<Excess> leasts(to.count());
    for (std::size_t index = 0; index < to.count(); ++index)
        leasts[index] = m_kernels.normalise(to.costs[index]);
    for (std::size_t index = 0; index < from.count(); ++index) {
        *placings[index].shift += leasts[placings[index].index];
        absorb(from, index, placings[index], to);
    }
    return true;
}

bool Joiner::isSpentAt(std::size_t index) const
{
    return index % classesBetweenChecks == classesBetweenChecks - 1 && m_budget.isSpent();
}

bool Joiner::lookAhead(const Classes &from, const CostTable &remaining)
{
    m_rests.reset(from.count(), from.costs.length());
    m_bests.clear();
    for (std::size_t index = 0; index < from.count(); ++index) {
        if (isSpentAt(index))
            return false;
        m_kernels.lowerByAll(m_rests[index], remaining, from.approaches[index], from.approaches.length());
        m_bests.push_back(m_kernels.leastSum(from.costs[index], m_rests[index]));
    }
    return true;
}

int Joiner::weighBy(const Level &oldNodes, std::size_t paddedLength)
{
    m_weights.assign(paddedLength, 0);
    for (std::size_t index = 0; index < oldNodes.size() * carryCount; ++index)
        m_weights[index] = static_cast<std::int16_t>(oldNodes[index / carryCount].share * fullWeight);
    return std::reduce(m_weights.begin(), m_weights.end(), 0);
}

std::size_t Joiner::anchorOf(ConstCostLine costs, std::size_t index) const
{
    std::size_t anchor = 0;
    while (anchor + 1 < m_rests.length()
           && costAt(costs, anchor) + costAt(m_rests[index], anchor) > m_bests[index])
        ++anchor;
    return anchor;
}

void Joiner::absorb(const Classes &from, std::size_t index, Placing placing, Classes &to) const
{
    m_kernels.lower(to.approaches[placing.index], from.approaches[index], *placing.shift);
    to.shares[placing.index] += from.shares[index];
}

} // namespace flipwise::trio
