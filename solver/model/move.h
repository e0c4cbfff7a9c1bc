#pragma once

#include "solver/model/geometry.h"

#include <array>
#include <cstdint>

namespace flipwise {

/// Where the two arms of a Trio move point from its elbow, in clockwise order.
enum class Turn : std::uint8_t { DownRight, DownLeft, UpLeft, UpRight };
inline constexpr std::array allTurns{Turn::DownRight, Turn::DownLeft, Turn::UpLeft, Turn::UpRight};

constexpr int rowStep(Turn turn)
{
    return turn == Turn::DownRight || turn == Turn::DownLeft ? 1 : -1;
}

constexpr int columnStep(Turn turn)
{
    return turn == Turn::DownRight || turn == Turn::UpRight ? 1 : -1;
}

constexpr Turn turnTowards(bool down, bool right)
{
    if (down)
        return right ? Turn::DownRight : Turn::DownLeft;
    return right ? Turn::UpRight : Turn::UpLeft;
}

/// Trio: the elbow of the L, and its turn. Any other rule: the tapped cell, with `turn` left at its default.
struct Move
{
    Cell cell;
    Turn turn = Turn::DownRight;

    friend constexpr auto operator<=>(const Move &, const Move &) = default;
};

} // namespace flipwise
