#pragma once

#include "solver/plus/light_list.h"

#include <array>

namespace flipwise::plus {

inline constexpr std::size_t tileSide = 512;

/// Up to tileSide choices for each side of a colour. It stands for all their pairs: a fraction of a
/// millisecond's work.
using Tile = std::array<std::span<const Choice>, 2>;

/// All pairs of listed choices whose taps add up to one level, cut into numbered tiles.
class Tiling
{
public:
    Tiling(const LightList &low, const LightList &high, int level);

    std::size_t size() const { return m_size; }
    Tile operator[](std::size_t index) const;

private:
    /// The pairs that split the level's taps in one way.
    struct Rectangle
    {
        std::size_t firstTile = 0;
        Tile choices;
    };

    std::vector<Rectangle> m_rectangles;
    std::size_t m_size = 0;
};

} // namespace flipwise::plus
