#pragma once

#include "solver/linear/coset.h"
#include "solver/model/move.h"
#include "solver/search/random.h"

namespace flipwise::linear {

/// Solutions that are too many to try, cut into tiles: sets of moves on which they differ in few enough ways.
/// Nothing here is of any use once the budget is spent, but bounds stay true and solutions stay solutions.
class Tiles
{
public:
    /// The coset has a digit for each of the moves. No search here tries more than `effort` sums at once.
    Tiles(const Coset &coset, std::span<const Cell> moves, Bits effort, const Budget &budget);

    /// No solution is lighter than the sum of the least that each tile can have.
    int bound() const;

    /// A light solution. It makes one tile as light as it can be, then the next with the choices that are
    /// left, and so on. Where a plan is short, it is the lightest on each tile too, so this finds it.
    Digits glued(Random &random) const;

    /// A solution that is no heavier than the given one, from a few quiet patterns at a time.
    Digits descended(Digits solution, Random &random) const;

private:
    void cut(Factor tile, int stride);
    /// By row and column, modulo a prime factor of the states. A shape has no more cells modulo that prime
    /// after it is applied that many times, but they lie that far apart. So each class can be a small puzzle
    /// of its own.
    std::vector<Factor> residueClasses(const Factor &tile, int stride) const;
    std::vector<Factor> halves(const Factor &tile) const;
    Factor partOf(const Factor &tile, std::span<const int> members) const;

    const Coset &m_coset;
    std::span<const Cell> m_moves;
    Bits m_effort;
    const Budget &m_budget;
    int m_prime = 2;
    std::vector<Factor> m_tiles;
};

} // namespace flipwise::linear
