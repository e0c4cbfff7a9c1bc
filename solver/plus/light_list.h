#pragma once

#include "solver/plus/counting.h"

namespace flipwise::plus {

/// All the choices of one class that have at most cutoff() taps, grouped by their taps.
class LightList
{
public:
    /// Takes at most about `bytes`. The list is of no use if the budget is spent on return.
    LightList(const TapCount &count, std::size_t bytes, const Budget &budget, const ShareCallback &onShare);

    int cutoff() const { return static_cast<int>(m_byTaps.size()) - 1; }
    /// No choice, listed or not, has fewer taps.
    int least() const { return m_tapCounts.empty() ? cutoff() + 1 : m_tapCounts.front(); }
    /// The numbers of taps that occur in the list, rising.
    std::span<const int> tapCounts() const { return m_tapCounts; }
    /// In no fixed order. Empty past the cutoff.
    std::span<const Choice> withTaps(int taps) const;

    /// Forgets the choices for which isSpare() holds, unless the budget is spent first. It must leave one of
    /// each group.
    void thin(const auto &isSpare, const Budget &budget)
    {
        for (auto group = m_byTaps.begin(); group != m_byTaps.end() && !budget.isSpent(); ++group)
            std::erase_if(*group, isSpare);
    }

private:
    std::vector<std::vector<Choice>> m_byTaps;
    std::vector<int> m_tapCounts;
};

} // namespace flipwise::plus
