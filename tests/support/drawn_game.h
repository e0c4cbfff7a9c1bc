#pragma once

#include "solver/scan/scan.h"

namespace flipwise::test {

/// A screenshot of a game that does not exist.
struct DrawnGame
{
    std::vector<std::uint32_t> values;
    int width = 0;
    int height = 0;
    scan::Corners corners;

    scan::Pixels pixels() const { return {values, width, height}; }
};

/// The seed chooses the style: the cells' size, shape, gaps, colours, bevel and glow, the clutter round the
/// board, noise, and a pointer. A board without cells gives the clutter alone.
DrawnGame drawGame(const Board &board, std::uint64_t seed);

/// One in which each of the states occurs twice at least, if it has the cells for that.
Board boardOfLooks(Size size, int states, std::uint64_t seed);

/// Whether they differ only in which state is called what.
bool isRenamed(const Board &first, const Board &second);

} // namespace flipwise::test
