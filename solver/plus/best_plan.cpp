#include "solver/plus/best_plan.h"

#include <utility>

namespace flipwise::plus {

Plan planOf(const Board &taps)
{
    // Writing every cell and keeping only the lit ones avoids a branch that no processor can predict.
    Plan plan(taps.litCount() + 1);
    std::size_t count = 0;
    for (int row = 0; row < taps.rows(); ++row) {
        for (int column = 0; column < taps.columns(); ++column) {
            plan[count] = Move{taps.size().indexOf({row, column})};
            count += taps.isLit({row, column}) ? 1 : 0;
        }
    }
    plan.pop_back();
    return plan;
}

BestPlan::BestPlan(Search &search, Board taps)
    : m_search(search), m_taps(std::move(taps)), m_count(m_taps.litCount())
{
    const Solution known = search.best();
    if (search.hasPlan() && known.count() <= m_count) {
        m_taps = Board(m_taps.size());
        for (const Move move : known.plan)
            m_taps.flip(m_taps.size().cellAt(indexOf(move)));
        m_count = known.count();
        m_isPublished = true;
    }
    raiseBound(known.lowerBound);
}

void BestPlan::offer(Board taps)
{
    if (const int count = taps.litCount(); count < m_count) {
        m_count = count;
        m_taps = std::move(taps);
        m_isPublished = false;
        publish();
    }
}

void BestPlan::publish()
{
    if (!std::exchange(m_isPublished, true))
        m_search.offer(planOf(m_taps));
}

void BestPlan::raiseBound(int bound)
{
    m_bound = std::max(m_bound, bound >= m_count ? m_count : bound + (m_count - bound) % 2);
    m_search.raiseBound(m_bound);
}

} // namespace flipwise::plus
