#pragma once

#include "solver/linear/lightest.h"
#include "solver/model/geometry.h"
#include "solver/search/random.h"

namespace flipwise::linear {

/// A search is run again and again. Its effort is how many sums it tries at once: eight times as many each
/// time.
inline constexpr Bits firstEffort = instantBits;
inline constexpr Bits effortGain = 3 * oneBit;
inline constexpr Bits lastEffort = 34 * oneBit;

/// The search for the lightest of a coset of solutions, with a digit for each of some moves.
class FactorSearch
{
public:
    /// The places say where each move is played.
    FactorSearch(Coset coset, std::vector<Cell> places);

    const Digits &best() const { return m_coset.start; }
    int bound() const { return m_bound; }
    bool isProved() const { return m_bound == best().sum(); }
    Bits bits() const { return m_coset.bits(); }
    /// Whether it would sooner try so many solutions than spend this effort in any other way.
    static bool isInReach(Bits solutions, Bits effort) { return solutions <= effort + 7 * oneBit; }

    /// Keeps a solution if it is lighter.
    void offer(Digits solution);
    void raiseBound(int bound);
    /// Calls onNews() when best() or bound() may have changed, and there is more to do.
    void improve(Bits effort, const Budget &budget, const ShareCallback &onShare,
                 const std::function<void()> &onNews);

private:
    /// Tries all solutions of one length after another, from the bound up.
    void tryShortest(Bits effort, const Budget &budget);
    /// Tries the solutions that make very few of some moves, which it draws at random.
    void trySample(Bits effort, const Budget &budget);

    Coset m_coset;
    std::vector<Cell> m_places;
    int m_bound = 0;
    int m_lengthStep;
    Random m_random{0};
};

} // namespace flipwise::linear
