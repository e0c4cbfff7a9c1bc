#pragma once

#include "solver/linear/factor_search.h"
#include "solver/linear/system.h"

namespace flipwise::linear {

/// The lengths of all plans for one part, however wasteful, differ by multiples of this. It divides the
/// states.
int lengthStep(const System &system, std::span<const Pattern> quietPatterns);

/// The search for the fewest moves in one part of a puzzle.
class PartSearch
{
public:
    /// Starts from any solution for the missing advances.
    PartSearch(const System &system, const Digits &missing, Digits solution, const Budget &budget);

    const Equations &equations() const { return m_system.equations(); }
    const Digits &best() const { return m_best; }
    int bound() const { return m_bound; }
    bool isProved() const { return m_bound == m_best.sum(); }

    /// Calls onNews() when best() or bound() may have changed, and there is more to do.
    void improve(Bits effort, const ShareCallback &onShare, const std::function<void()> &onNews);

private:
    struct Piece
    {
        std::vector<int> moves;
        FactorSearch search;
    };

    /// For moves that have many small quiet patterns, or lie on a narrow board.
    void sweepMoves(Bits effort, const std::function<void()> &onNews);
    void gatherPieces();
    void raiseBound(int bound);

    const System &m_system;
    const Budget &m_budget;
    Digits m_missing;
    Digits m_best;
    int m_bound = 0;
    int m_lengthStep = 1;
    /// How many solutions there are.
    Bits m_bits = 0;
    /// None where the solutions are so many that listing their differences is of no use.
    std::vector<Piece> m_pieces;
    int m_round = 0;
};

} // namespace flipwise::linear
