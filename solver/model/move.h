#pragma once

#include "solver/model/geometry.h"

#include <cstdint>

namespace flipwise {

/// Where the two arms of a Trio move point from its elbow, in clockwise order.
enum class Turn : std::uint8_t { DownRight, DownLeft, UpLeft, UpRight };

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

constexpr Turn nextTurn(Turn turn)
{
    return static_cast<Turn>((static_cast<int>(turn) + 1) % 4);
}

/// Plus: the tapped cell, with `turn` left at its default. Trio: the elbow of the L, and its turn.
struct Move
{
    Cell cell;
    Turn turn = Turn::DownRight;

    friend constexpr auto operator<=>(const Move &, const Move &) = default;
};

} // namespace flipwise
