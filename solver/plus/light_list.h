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

/// A quick lower bound on the taps of any choice of one class. Choices with the same low bits share a byte,
/// which holds their greatest saving: how far their taps fall below those of an unlisted choice. A second
/// table does the same by the high bits.
class FloorTable
{
public:
    /// This saving stands for any greater one too.
    static constexpr int mostSaving = 255;

    /// Takes at most `bytes`. The table is of no use if the budget is spent on return.
    FloorTable(const LightList &list, int dimension, std::size_t bytes, const Budget &budget);

    int operator()(Choice choice) const
    {
        const int saving =
            std::min<int>(m_byLowBits[choice & lowMask()], m_byHighBits[std::uint64_t{choice} >> m_shift]);
        return saving == mostSaving ? m_least : m_unlisted - saving;
    }

    // For the innermost loop, which makes do with the first table.
    int unlistedTaps() const { return m_unlisted; }
    Choice lowMask() const { return static_cast<Choice>(m_byLowBits.size() - 1); }
    const std::uint8_t *savingsByLowBits() const { return m_byLowBits.data(); }

private:
    int m_least;
    int m_unlisted;
    int m_shift = 0;
    std::vector<std::uint8_t> m_byLowBits;
    std::vector<std::uint8_t> m_byHighBits;
};

} // namespace flipwise::plus
