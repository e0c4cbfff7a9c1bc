#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// The pars to offer for one size, from 1 up.
struct ParRange
{
    /// A good game.
    int usual = 1;
    /// The highest that generate() finds for nearly every seed.
    int most = 1;
};

/// What generate() can do on one size.
struct Reach
{
    /// Nothing where a proof takes too long, so that only scramble() is left.
    std::optional<ParRange> pars;
    /// No puzzle needs more moves than this, though perhaps none needs as many.
    int ceiling = 0;
    /// How many boards generate() tries before it gives up.
    int solves = 0;
};

/// Quick enough for the window's thread on the sizes that it takes. The size must fit the rule.
Reach reachOf(Rule rule, Size size);

} // namespace flipwise
