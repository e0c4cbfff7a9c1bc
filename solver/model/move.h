#pragma once

#include "solver/model/geometry.h"

namespace flipwise {

/// A move is its index in the puzzle's table of moves. Puzzle::flipsOf() says what it does, and the Layout
/// where it is played. An index whose row of the table is empty, as that of a locked cell, is not legal.
enum class Move : int {};

constexpr int indexOf(Move move)
{
    return static_cast<int>(move);
}

/// What a move does to one light.
struct Flip
{
    Cell cell;
    /// How far it advances. A negative step turns it back.
    int step = 1;

    friend constexpr auto operator<=>(const Flip &, const Flip &) = default;
};

} // namespace flipwise
