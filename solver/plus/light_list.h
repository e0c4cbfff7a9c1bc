#pragma once

#include "solver/plus/scan.h"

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

private:
    std::vector<std::vector<Choice>> m_byTaps;
    std::vector<int> m_tapCounts;
};

/// A quick lower bound on the taps of any choice of one class. Choices with the same low bits share a byte,
/// which holds the least of their taps.
class FloorTable
{
public:
    /// Takes at most `bytes`. The table is of no use if the budget is spent on return.
    FloorTable(const LightList &list, int dimension, std::size_t bytes, const Budget &budget);

    int operator()(Choice choice) const { return m_least + (m_excess[choice & m_mask] << m_shift); }

private:
    int m_least;
    /// Excesses are rounded down by this many bits to fit a byte.
    int m_shift;
    Choice m_mask;
    std::vector<std::uint8_t> m_excess;
};

} // namespace flipwise::plus
