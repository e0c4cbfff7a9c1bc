#pragma once

#include "solver/plus/light_list.h"

namespace flipwise::plus {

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
