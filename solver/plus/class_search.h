#pragma once

#include "solver/model/board.h"
#include "solver/plus/chase.h"
#include "solver/search/search.h"

namespace flipwise::plus {

/// The plan that taps the lit cells.
Plan planOf(const Board &taps);

/// The best plan of a search, as a board of taps. It knows that all plans for a board have the same parity.
class BestPlan
{
public:
    /// Starts from these taps or the search's own plan, whichever is shorter. The search does not get these
    /// taps yet: a far better plan is usually moments away, and a player should see that one first.
    BestPlan(Search &search, Board taps);

    const Board &taps() const { return m_taps; }
    /// The most taps that a better plan can have.
    int limit() const { return m_count - 2; }

    /// Keeps and publishes the taps if they are fewer.
    void offer(Board taps);
    /// Hands the best plan to the search, unless it has it.
    void publish();
    /// Records that no plan better than the best has fewer taps than this.
    void raiseBound(int bound);
    void markProved() { raiseBound(m_count); }
    void setFraction(double fraction) { m_search.setFraction(fraction); }

    const Budget &budget() const { return m_search.budget(); }
    /// Whether the plan is proved or the budget is spent.
    bool isFinal() const { return m_bound == m_count || budget().isSpent(); }

private:
    Search &m_search;
    Board m_taps;
    int m_count;
    int m_bound = 0;
    bool m_isPublished = false;
};

/// Above this nullity a proof takes long enough for a good plan to be worth having first.
inline constexpr int quickProofNullity = 48;

/// Finds and proves the shortest plan in about 2^(nullity / 2) steps, if the budget allows. Takes a basis of
/// at most 64 quiet patterns, and does nothing if more than 32 dimensions fall on one class of cells.
void searchByClasses(std::span<const Line> quietTopRows, BestPlan &best);

} // namespace flipwise::plus
