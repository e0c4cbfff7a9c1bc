#include "solver/plus/colour_walk.h"

#include "solver/parallel.h"
#include "solver/plus/transform.h"

namespace flipwise::plus {

namespace {

constexpr double nanosecondsAPair = 1.5;

using Find = ColourWalk::Find;

void keepBetter(std::optional<Find> &best, const std::optional<Find> &find)
{
    if (find && (!best || *find < *best))
        best = find;
}

/// Writes down each `start ^ step` that the floors leave a chance of at most `room` taps, and counts them.
/// This is the innermost loop of a long proof.
std::size_t sift(ChoicePair start, std::span<const ChoicePair> steps, const std::vector<FloorTable> &floors,
                 int room, std::span<ChoicePair> survivors)
{
    const FloorTable &low = floors[0];
    const FloorTable &high = floors[1];
    std::size_t count = 0;
    for (const ChoicePair step : steps) {
        const ChoicePair pair = start ^ step;
        if (low(sideOf(pair, 0)) + high(sideOf(pair, 1)) <= room) [[unlikely]]
            survivors[count++] = pair;
    }
    return count;
}

} // namespace

ColourWalk::ColourWalk(const ListedColour &own, const ListedColour &other, const Budget &budget)
    : m_own(own), m_other(other), m_budget(budget)
{}

double ColourWalk::cost(int level) const
{
    if (level == lastLevel())
        return static_cast<double>(m_own.colour.sides[0].choiceCount()) * partnersCost(0);
    double sum = pairCost(level);
    for (const int side : {0, 1})
        sum += static_cast<double>(outgrowing(side, level).size()) * partnersCost(side);
    return sum;
}

std::optional<Find> ColourWalk::visit(int level, int limit, const ShareCallback &onShare) const
{
    std::optional<Find> best;
    const double total = cost(level);
    double done = 0;
    const auto run = [&](double partCost, const auto &part) {
        const ShareCallback onPartShare = [&](double share) { onShare((done + share * partCost) / total); };
        keepBetter(best, part(best ? best->taps : limit, onPartShare));
        done += partCost;
    };
    const auto runPartners = [&](int side, Choice choice) {
        run(partnersCost(side), std::bind_front(&ColourWalk::tryAllPartners, this, side, choice));
    };

    if (level == lastLevel()) {
        for (std::uint64_t choice = 0; choice < m_own.colour.sides[0].choiceCount() && !m_budget.isSpent();
             ++choice)
            runPartners(0, static_cast<Choice>(choice));
        return best;
    }
    run(pairCost(level), std::bind_front(&ColourWalk::tryListedPairs, this, level));
    for (const int side : {0, 1}) {
        for (const Choice choice : outgrowing(side, level)) {
            if (m_budget.isSpent())
                return best;
            runPartners(side, choice);
        }
    }
    return best;
}

double ColourWalk::pairCost(int level) const
{
    std::uint64_t pairs = 0;
    for (const int taps : m_own.lists[0].tapCounts())
        pairs += m_own.lists[0].withTaps(taps).size() * m_own.lists[1].withTaps(level - taps).size();
    return static_cast<double>(pairs) * nanosecondsAPair;
}

std::optional<Find> ColourWalk::tryListedPairs(int level, int limit, const ShareCallback &onShare) const
{
    const Tiling tiling(m_own.lists[0], m_own.lists[1], level);
    const int threads = threadsFor(pairCost(level), m_budget);
    std::vector<std::optional<Find>> bests(threads);
    std::atomic<std::size_t> next = 0;
    onThreads(threads, [&](int worker) {
        std::optional<Find> &best = bests[worker];
        for (std::size_t index = next++; index < tiling.size() && !m_budget.isSpent(); index = next++) {
            // Ties stay within the limit, so the winner does not depend on who gets which tile.
            keepBetter(best, tryTile(tiling[index], level, best ? best->taps : limit));
            if (worker == 0)
                onShare(static_cast<double>(index) / static_cast<double>(tiling.size()));
        }
    });
    for (const std::optional<Find> &best : bests)
        keepBetter(bests.front(), best);
    return bests.front();
}

std::optional<Find> ColourWalk::tryTile(const Tile &tile, int level, int limit) const
{
    const int inner = tile[0].size() > tile[1].size() ? 0 : 1;
    const int outer = 1 - inner;
    std::vector<ChoicePair> steps;
    steps.reserve(tile[inner].size());
    for (const Choice choice : tile[inner])
        steps.push_back(m_own.colour.toOther(onSide(inner, choice)));

    std::optional<Find> best;
    std::vector<ChoicePair> survivors(steps.size());
    for (const Choice choice : tile[outer]) {
        const ChoicePair start = m_own.colour.toOther(onSide(outer, choice));
        const std::size_t count = sift(start, steps, m_other.floors, limit - level, survivors);
        for (const ChoicePair pair : std::span(survivors).first(count)) {
            int taps = level + tapsOf(m_other.colour.sides[0], sideOf(pair, 0));
            if (taps + m_other.floors[1](sideOf(pair, 1)) > limit)
                continue;
            taps += tapsOf(m_other.colour.sides[1], sideOf(pair, 1));
            if (taps <= limit) {
                keepBetter(best, Find{taps, m_other.colour.toOther(pair)});
                limit = taps;
            }
        }
        // Many survivors make a tile slow.
        if (count > 8 && m_budget.isSpent())
            break;
    }
    return best;
}

/// The choices whose partners on this level are the first to lie past the other side's cutoff.
std::span<const Choice> ColourWalk::outgrowing(int side, int level) const
{
    return m_own.lists[side].withTaps(level - m_own.lists[1 - side].cutoff() - 1);
}

double ColourWalk::partnersCost(int side) const
{
    const TapCount &partners = m_own.colour.sides[1 - side];
    return scanCost(partners.dimension, 3 * partners.covers.size());
}

std::optional<Find> ColourWalk::tryAllPartners(int side, Choice choice, int limit,
                                               const ShareCallback &onShare) const
{
    const TapCount count = m_own.colour.wholeBoardWith(side, choice, m_other.colour);
    const std::optional<Pick> partner = lightest(count, limit, m_budget, onShare);
    if (!partner)
        return std::nullopt;
    return Find{partner->taps, onSide(side, choice) | onSide(1 - side, partner->choice)};
}

} // namespace flipwise::plus
