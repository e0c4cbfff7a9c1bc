#pragma once

#include "solver/model/puzzle.h"

#include <stop_token>

namespace flipwise {

/// The pars to offer for one kind of puzzle, from 1 up.
struct ParRange
{
    /// A good game.
    int usual = 1;
    /// The highest that generate() finds for nearly every seed.
    int most = 1;
};

/// What generate() can do for one kind of puzzle.
struct Reach
{
    /// Nothing where a proof takes too long, so that only scramble() is left.
    std::optional<ParRange> pars;
    /// No puzzle needs more moves than this, though perhaps none needs as many.
    int ceiling = 0;
    /// How many boards generate() tries before it gives up.
    int solves = 0;
};

/// Quick enough for the window's thread on the sizes that it takes. So it offers no pars for a large board
/// that is not plain, although generate() may find them. The blank puzzle is as in a Recipe.
Reach reachOf(const Puzzle &blank);

/// What generate() goes by. It may take as long as a solve, and is of no use after a stop.
Reach fullReachOf(const Puzzle &blank, const std::stop_token &stop);

} // namespace flipwise
