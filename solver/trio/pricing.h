#pragma once

#include "solver/search/budget.h"
#include "solver/trio/strip.h"

namespace flipwise::trio {

/// The fewest moves that can clear a board whose plans cost at least this much, in the units of PricedCost.
/// A move flips three cells, so every plan has the parity of the number of wrong cells.
constexpr int movesAtLeast(int cost, int wrongCount)
{
    const int moves = (std::max(cost, 0) + oneMove<PricedCost> - 1) / oneMove<PricedCost>;
    return moves + (moves + wrongCount) % 2;
}

/// A lower bound from strips that are solved apart. Payments cancel in any plan for the whole board, so at
/// any prices the strips' least costs add up to no more than its length. Each round moves the prices towards
/// those at which neighbours agree, and the sum is highest.
class Pricing
{
public:
    /// Cuts the board into strips of at most this width, to be priced over this many rounds.
    Pricing(const Board &wrong, int width, int rounds);

    /// Returns false, having done nothing, after the last round or when the budget runs out.
    bool playRound(const Budget &budget);

    /// The best so far, in moves.
    int bound() const { return movesAtLeast(m_bestCost, m_wrongCount); }

private:
    void adjustPrices(const std::vector<SquarePlan> &plans);

    int m_wrongCount;
    int m_rounds;
    int m_round = 0;
    std::vector<PricedStrip> m_strips;
    int m_bestCost = 0;
};

} // namespace flipwise::trio
