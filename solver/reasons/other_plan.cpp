#include "solver/reasons/other_plan.h"

#include "solver/reasons/finders.h"

#include <algorithm>
#include <iterator>

namespace flipwise::reasons {

namespace {

class PlanSearch
{
public:
    PlanSearch(Knowledge &known, int work, const Budget &budget)
        : m_known(known), m_budget(budget), m_work(work)
    {}

    bool gaveUp() const { return m_work < 0; }

    /// If it succeeds, the plan stays on the trail.
    // NOLINTNEXTLINE(misc-no-recursion): the work allowed bounds the depth.
    bool run()
    {
        m_work = m_budget.isSpent() ? -1 : m_work - m_known.cellCount();
        if (gaveUp() || m_known.left() < 0 || m_known.isOutOfMoves())
            return false;
        if (m_known.wrongCount() == 0)
            return true;
        const int cell = tightestCell();
        if (m_known.openOver(cell) > 1 && !tooManyApart(m_known).empty())
            return false;

        std::vector<int> moves;
        std::ranges::copy_if(m_known.table().movesOver(cell), std::back_inserter(moves),
                             [&](int move) { return m_known.isOpen(move); });
        std::ranges::sort(moves, {}, [&](int move) { return std::pair(-m_known.fixes(move), move); });
        const int start = m_known.mark();
        for (const int move : moves) {
            const int mark = m_known.mark();
            m_known.settle(move, m_known.isWrong(cell));
            if (run())
                return true;
            m_known.rewind(mark);
            if (gaveUp())
                break;
            m_known.settle(move, false);
        }
        m_known.rewind(start);
        return false;
    }

private:
    /// The wrong cell with the fewest open moves, or a right one with just one.
    int tightestCell() const
    {
        int best = -1;
        for (int cell = 0; cell < m_known.cellCount(); ++cell) {
            if ((m_known.isWrong(cell) || m_known.openOver(cell) == 1)
                && (best < 0 || m_known.openOver(cell) < m_known.openOver(best)))
                best = cell;
        }
        return best;
    }

    Knowledge &m_known;
    const Budget &m_budget;
    /// In cells looked at.
    int m_work;
};

} // namespace

tl::expected<std::vector<int>, NoPlan> findPlan(Knowledge &known, Effort effort, const Budget &budget)
{
    const int start = known.mark();
    const Knowledge::Supposition supposition(known);
    PlanSearch search(known, effort == Effort::Glance ? 100'000 : 1'000'000, budget);
    if (!search.run())
        return tl::unexpected(search.gaveUp() ? NoPlan::Unknown : NoPlan::Proved);
    std::vector<int> plan;
    for (const auto &[move, isPlayed] : std::span(known.trail()).subspan(start)) {
        if (isPlayed)
            plan.push_back(move);
    }
    std::ranges::sort(plan);
    return plan;
}

} // namespace flipwise::reasons
