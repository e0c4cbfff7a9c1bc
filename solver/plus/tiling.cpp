#include "solver/plus/tiling.h"

namespace flipwise::plus {

namespace {

std::size_t pieceCount(std::span<const Choice> choices)
{
    return (choices.size() + tileSide - 1) / tileSide;
}

std::span<const Choice> pieceOf(std::span<const Choice> choices, std::size_t piece)
{
    const std::span<const Choice> rest = choices.subspan(piece * tileSide);
    return rest.first(std::min(tileSide, rest.size()));
}

} // namespace

Tiling::Tiling(const LightList &low, const LightList &high, int level)
{
    for (const int taps : low.tapCounts()) {
        const Tile choices{low.withTaps(taps), high.withTaps(level - taps)};
        if (!choices[1].empty()) {
            m_rectangles.push_back({m_size, choices});
            m_size += pieceCount(choices[0]) * pieceCount(choices[1]);
        }
    }
}

Tile Tiling::operator[](std::size_t index) const
{
    const auto &[firstTile, choices] =
        *std::prev(std::ranges::upper_bound(m_rectangles, index, {}, &Rectangle::firstTile));
    const std::size_t across = pieceCount(choices[1]);
    return {pieceOf(choices[0], (index - firstTile) / across),
            pieceOf(choices[1], (index - firstTile) % across)};
}

} // namespace flipwise::plus
