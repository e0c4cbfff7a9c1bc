#include "solver/plus/pair_batches.h"

namespace flipwise::plus {

namespace {

std::size_t pieceCount(std::span<const Choice> choices)
{
    return (choices.size() + batchSide - 1) / batchSide;
}

std::span<const Choice> pieceOf(std::span<const Choice> choices, std::size_t piece)
{
    const std::span<const Choice> rest = choices.subspan(piece * batchSide);
    return rest.first(std::min(batchSide, rest.size()));
}

} // namespace

PairBatches::PairBatches(const LightList &low, const LightList &high, int level)
{
    for (const int taps : low.tapCounts()) {
        const Batch choices{low.withTaps(taps), high.withTaps(level - taps)};
        if (!choices[1].empty()) {
            m_rectangles.push_back({m_size, choices});
            m_size += pieceCount(choices[0]) * pieceCount(choices[1]);
        }
    }
}

Batch PairBatches::operator[](std::size_t index) const
{
    const auto &[firstBatch, choices] =
        *std::prev(std::ranges::upper_bound(m_rectangles, index, {}, &Rectangle::firstBatch));
    const std::size_t across = pieceCount(choices[1]);
    return {pieceOf(choices[0], (index - firstBatch) / across),
            pieceOf(choices[1], (index - firstBatch) % across)};
}

} // namespace flipwise::plus
