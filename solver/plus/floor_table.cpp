#include "solver/plus/floor_table.h"

#include <algorithm>
#include <bit>

namespace flipwise::plus {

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

} // namespace flipwise::plus
