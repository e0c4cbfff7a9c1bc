#include "solver/plus/colour_walk.h"

#include "solver/search/parallel.h"
#include "solver/search/random.h"

#include <algorithm>
#include <bit>

namespace flipwise::plus {

namespace {

/// The walk seldom asks for more than the lightest hundredth of a class.
std::uint64_t wantedLength(const TapCount &count, std::size_t capacity)
{
    return std::min<std::uint64_t>(std::max<std::uint64_t>(count.choiceCount() / 128, 1024),
                                   capacity * 2 / 3);
}

/// A cutoff that lets about `length` choices through, judged from a sample. Any cutoff would be correct.
int sampledCutoff(const TapCount &count, std::uint64_t length, const Budget &budget)
{
    if (length >= count.choiceCount())
        return count.cells;

    constexpr std::uint64_t rank = 32;
    constexpr std::uint64_t largestSample = 1U << 16U;
    std::vector<int> sample(std::min(rank * count.choiceCount() / (length + 1) + 1, largestSample));
    Random random(0);
    for (std::size_t index = 0; index < sample.size(); ++index) {
        if (index % 64 == 0 && budget.isSpent())
            break;
        sample[index] = tapsOf(count, static_cast<Choice>(random.next() % count.choiceCount()));
    }
    std::ranges::nth_element(sample, sample.begin() + rank);
    return sample[rank];
}

std::span<const Choice> pieceOf(std::span<const Choice> choices, std::size_t first)
{
    const std::span<const Choice> rest = choices.subspan(first);
    return rest.first(std::min(batchSide, rest.size()));
}

constexpr double nanosecondsAPair = 1;

using Find = ColourWalk::Find;

void keepBetter(std::optional<Find> &best, const std::optional<Find> &find)
{
    if (find && (!best || *find < *best))
        best = find;
}

/// Writes down the place of each step for which the floors leave `start ^ step` a chance of at most `room`
/// taps, and counts them. Start and steps hold only the bits that index the floors. This is the innermost
/// loop of a long proof, and too many pass for a branch to be predicted.
std::size_t sift(ChoicePair start, std::span<const ChoicePair> steps, const std::vector<FloorTable> &floors,
                 int room, std::uint32_t *survivors)
{
    const std::uint8_t *low = floors[0].savingsByLowBits();
    const std::uint8_t *high = floors[1].savingsByLowBits();
    const unsigned needed =
        std::clamp(floors[0].unlistedTaps() + floors[1].unlistedTaps() - room, 0, FloorTable::mostSaving);
    std::size_t count = 0;
    for (std::size_t place = 0; place < steps.size(); ++place) {
        const ChoicePair pair = start ^ steps[place];
        survivors[count] = static_cast<std::uint32_t>(place);
        count += unsigned{low[sideOf(pair, 0)]} + high[sideOf(pair, 1)] >= needed ? 1 : 0;
    }
    return count;
}

} // namespace

LightList::LightList(const TapCount &count, std::size_t bytes, const Budget &budget,
                     const ShareCallback &onShare)
{
    // A growing vector may hold twice what it needs.
    const std::size_t capacity = bytes / (2 * sizeof(Choice));
    m_byTaps.resize(sampledCutoff(count, wantedLength(count, capacity), budget) + 1);

    // Dropping whole groups, heaviest first, ends with the same list in whatever order the picks arrive.
    std::size_t length = 0;
    forEachLight(count, cutoff(), budget, onShare, [&](std::span<const Pick> picks) {
        for (const Pick pick : picks) {
            if (pick.taps <= cutoff()) {
                m_byTaps[pick.taps].push_back(pick.choice);
                ++length;
            }
        }
        for (; length > capacity; m_byTaps.pop_back())
            length -= m_byTaps.back().size();
        return cutoff();
    });

    for (int taps = 0; taps <= cutoff(); ++taps) {
        if (!m_byTaps[taps].empty())
            m_tapCounts.push_back(taps);
    }
}

std::span<const Choice> LightList::withTaps(int taps) const
{
    if (taps < 0 || taps > cutoff())
        return {};
    return m_byTaps[taps];
}

FloorTable::FloorTable(const LightList &list, int dimension, std::size_t bytes, const Budget &budget)
    : m_least(list.least()), m_unlisted(list.cutoff() + 1)
{
    // Larger tables rule out more, but fall out of the cache. The second is asked far less often.
    const auto sizeUpTo = [&](int bits) {
        return std::bit_floor(
            std::clamp<std::size_t>(bytes / 2, 1, std::size_t{1} << std::min(dimension, bits)));
    };
    m_byLowBits.resize(sizeUpTo(18));
    m_byHighBits.resize(sizeUpTo(std::max(18, dimension - 11)));
    m_shift = dimension - std::countr_zero(m_byHighBits.size());

    // Lighter choices come later, and overwrite heavier ones.
    const std::span<const int> tapCounts = list.tapCounts();
    for (auto taps = tapCounts.rbegin(); taps != tapCounts.rend() && !budget.isSpent(); ++taps) {
        const auto saving = static_cast<std::uint8_t>(std::min(m_unlisted - *taps, mostSaving));
        for (const Choice choice : list.withTaps(*taps))
            m_byLowBits[choice & lowMask()] = m_byHighBits[std::uint64_t{choice} >> m_shift] = saving;
    }
}

std::vector<Batch> batchesOf(const LightList &low, const LightList &high, int level)
{
    std::vector<Batch> batches;
    for (const int taps : low.tapCounts()) {
        const Batch all{low.withTaps(taps), high.withTaps(level - taps)};
        for (std::size_t first = 0; first < all[0].size(); first += batchSide)
            for (std::size_t second = 0; second < all[1].size(); second += batchSide)
                batches.push_back({pieceOf(all[0], first), pieceOf(all[1], second)});
    }
    return batches;
}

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
    const std::vector<Batch> batches = batchesOf(m_own.lists[0], m_own.lists[1], level);
    const int threads = threadsFor(pairCost(level), m_budget);
    std::vector<std::optional<Find>> bests(threads);
    std::atomic<std::size_t> next = 0;
    onThreads(threads, [&](int worker) {
        std::optional<Find> &best = bests[worker];
        for (std::size_t index = next++; index < batches.size() && !m_budget.isSpent(); index = next++) {
            // Ties stay within the limit, so the winner does not depend on who gets which batch.
            keepBetter(best, tryBatch(batches[index], level, best ? best->taps : limit));
            if (worker == 0)
                onShare(static_cast<double>(index) / static_cast<double>(batches.size()));
        }
    });
    for (const std::optional<Find> &best : bests)
        keepBetter(bests.front(), best);
    return bests.front();
}

std::optional<Find> ColourWalk::tryBatch(const Batch &batch, int level, int limit) const
{
    const int inner = batch[0].size() > batch[1].size() ? 0 : 1;
    const int outer = 1 - inner;
    const std::vector<FloorTable> &floors = m_other.floors;
    const ChoicePair mask = onSide(0, floors[0].lowMask()) | onSide(1, floors[1].lowMask());
    std::array<ChoicePair, batchSide> steps;
    std::array<ChoicePair, batchSide> maskedSteps;
    for (std::size_t place = 0; place < batch[inner].size(); ++place) {
        steps[place] = m_own.colour.toOther.ofHalf(inner, batch[inner][place]);
        maskedSteps[place] = steps[place] & mask;
    }

    std::optional<Find> best;
    std::array<std::uint32_t, batchSide> survivors;
    int exactCounts = 0;
    for (const Choice choice : batch[outer]) {
        const ChoicePair start = m_own.colour.toOther.ofHalf(outer, choice);
        const std::size_t count = sift(start & mask, std::span(maskedSteps).first(batch[inner].size()),
                                       floors, limit - level, survivors.data());
        // A loop of its own, without a branch, lets the slow look-ups overlap.
        std::size_t kept = 0;
        for (const std::uint32_t place : std::span(survivors).first(count)) {
            const ChoicePair pair = start ^ steps[place];
            survivors[kept] = place;
            kept += floors[0](sideOf(pair, 0)) + floors[1](sideOf(pair, 1)) <= limit - level ? 1 : 0;
        }
        for (const std::uint32_t place : std::span(survivors).first(kept)) {
            const ChoicePair pair = start ^ steps[place];
            // Many exact counts make a batch slow.
            if (++exactCounts % 64 == 0 && m_budget.isSpent())
                return best;
            int taps = level + tapsOf(m_other.colour.sides[0], sideOf(pair, 0));
            if (taps + floors[1](sideOf(pair, 1)) > limit)
                continue;
            taps += tapsOf(m_other.colour.sides[1], sideOf(pair, 1));
            if (taps <= limit) {
                keepBetter(best, Find{taps, m_other.colour.toOther(pair)});
                limit = taps;
            }
        }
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
