#pragma once

#include "solver/linear/lightest.h"
#include "solver/model/move.h"
#include "solver/search/random.h"

namespace flipwise::linear {

/// A search grows in steps. Its effort is how many sums it tries at once, and each step has eight times as
/// many.
inline constexpr Bits firstEffort = instantBits;
inline constexpr Bits effortStep = 3 * oneBit;
inline constexpr Bits lastEffort = 34 * oneBit;

/// The search for the lightest of a coset of solutions, with a digit for each of some moves.
class FactorSearch
{
public:
    FactorSearch(Coset coset, std::vector<Cell> moves) : m_coset(std::move(coset)), m_moves(std::move(moves))
    {}

    const Digits &best() const { return m_coset.start; }
    int bound() const { return m_bound; }
    bool isProved() const { return m_bound == best().sum(); }
    Bits bits() const { return m_coset.bits(); }
    /// Whether it would sooner try all solutions than work on tiles of this effort.
    bool isInReach(Bits effort) const { return bits() <= effort + 7 * oneBit; }

    /// Keeps a solution if it is lighter, and says whether it was.
    bool offer(Digits solution);
    /// Calls onNews() when best() or bound() may have changed, and there is more to do.
    void improve(Bits effort, const Budget &budget, const ShareCallback &onShare,
                 const std::function<void()> &onNews);

private:
    Coset m_coset;
    std::vector<Cell> m_moves;
    int m_bound = 0;
    Random m_random{0};
};

} // namespace flipwise::linear
