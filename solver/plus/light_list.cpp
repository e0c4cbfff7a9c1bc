#include "solver/plus/light_list.h"

#include "solver/search/random.h"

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

} // namespace flipwise::plus
