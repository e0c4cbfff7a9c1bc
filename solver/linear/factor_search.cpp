#include "solver/linear/factor_search.h"

#include "solver/linear/tiles.h"

namespace flipwise::linear {

bool FactorSearch::offer(Digits solution)
{
    const bool isLighter = solution.sum() < best().sum();
    if (isLighter)
        m_coset.start = std::move(solution);
    return isLighter;
}

void FactorSearch::improve(Bits effort, const Budget &budget, const ShareCallback &onShare,
                           const std::function<void()> &onNews)
{
    if (isProved())
        return;
    if (isInReach(effort)) {
        offer(lightestOf(m_coset, budget, onShare));
        if (bits() <= instantBits || !budget.isSpent())
            m_bound = best().sum();
        return;
    }

    const Tiles tiles(m_coset, m_moves, effort, budget);
    constexpr int starts = 3;
    for (int start = 0; start < starts && !isProved() && !budget.isSpent(); ++start) {
        Digits solution = tiles.glued(m_random);
        offer(solution);
        if (start == 0)
            m_bound = std::max(m_bound, tiles.bound());
        onNews();
        for (int before = solution.sum() + 1; solution.sum() < before && !isProved();) {
            before = solution.sum();
            solution = tiles.descended(std::move(solution), m_random);
            offer(solution);
        }
    }
    while (!isProved() && offer(tiles.descended(best(), m_random)))
        onNews();
}

} // namespace flipwise::linear
