#pragma once

#include "solver/plus/light_list.h"

#include <array>

namespace flipwise::plus {

inline constexpr std::size_t batchSide = 512;

/// Up to batchSide choices for each side of a colour. It stands for all their pairs: a fraction of a
/// millisecond's work.
using Batch = std::array<std::span<const Choice>, 2>;

/// All pairs of listed choices whose taps add up to one level, cut into numbered batches.
class PairBatches
{
public:
    PairBatches(const LightList &low, const LightList &high, int level);

    std::size_t size() const { return m_size; }
    Batch operator[](std::size_t index) const;

private:
    /// The pairs that split the level's taps in one way.
    struct Rectangle
    {
        std::size_t firstBatch = 0;
        Batch choices;
    };

    std::vector<Rectangle> m_rectangles;
    std::size_t m_size = 0;
};

} // namespace flipwise::plus
