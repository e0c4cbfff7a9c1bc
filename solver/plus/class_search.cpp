#include "solver/plus/class_search.h"

#include "solver/plus/colour_walk.h"
#include "solver/search/parallel.h"

#include <utility>

namespace flipwise::plus {

namespace {

/// The part of the progress bar that stands for listing the four classes.
constexpr double listingShare = 0.3;

std::size_t classBytes(const Budget &budget)
{
    return budget.tableBytes() / 4;
}

/// How far the two colours' walks have come. A solution that neither has met has at least bound() taps.
class Schedule
{
public:
    explicit Schedule(const std::array<ColourWalk, 2> &walks) : m_walks(&walks)
    {
        for (const int colour : {0, 1})
            moveTo(colour, walks[colour].firstLevel());
    }

    int bound() const { return m_levels[0] + m_levels[1]; }
    /// Whether every solution of at most `limit` taps has been met.
    bool covers(int limit) const { return m_hasMetAll || bound() > limit; }

    /// Either colour raises the bound by one, so the two share the work evenly.
    int nextColour() const { return m_spent[0] + m_costs[0] <= m_spent[1] + m_costs[1] ? 0 : 1; }
    int nextLevel() const { return m_levels[nextColour()]; }
    double nextCost() const { return m_costs[nextColour()]; }
    double spent() const { return m_spent[0] + m_spent[1]; }

    void advance()
    {
        const int colour = nextColour();
        m_spent[colour] += m_costs[colour];
        if (m_levels[colour] == (*m_walks)[colour].lastLevel())
            m_hasMetAll = true;
        else
            moveTo(colour, m_levels[colour] + 1);
    }

    /// What spent() will be at the end, if no better plan turns up.
    double totalCost(int limit, const Budget &budget) const
    {
        Schedule future = *this;
        do
            future.advance();
        while (!future.covers(limit) && !budget.isSpent());
        return future.spent();
    }

private:
    void moveTo(int colour, int level)
    {
        m_levels[colour] = level;
        m_costs[colour] = (*m_walks)[colour].cost(level);
    }

    const std::array<ColourWalk, 2> *m_walks;
    std::array<int, 2> m_levels{};
    std::array<double, 2> m_costs{};
    std::array<double, 2> m_spent{};
    bool m_hasMetAll = false;
};

/// Returns whether the search should go on.
bool listClasses(std::array<ListedColour, 2> &colours, BestPlan &best)
{
    const Budget &budget = best.budget();
    int listedClasses = 0;
    int leastTaps = 0;
    const ShareCallback onShare = [&](double share) {
        best.setFraction(listingShare * (listedClasses + share) / 4);
    };
    for (ListedColour &listed : colours) {
        for (const TapCount &side : listed.colour.sides) {
            const LightList &list =
                listed.lists.emplace_back(side, classBytes(budget) / 8 * 7, budget, onShare);
            if (best.isFinal())
                return false;
            ++listedClasses;
            leastTaps += list.least();
            best.raiseBound(leastTaps);
        }
    }
    return true;
}

void walk(const SolutionSpace &space, const std::array<ListedColour, 2> &colours, BestPlan &best)
{
    const Budget &budget = best.budget();
    const std::array walks{ColourWalk(colours[0], colours[1], budget),
                           ColourWalk(colours[1], colours[0], budget)};
    Schedule schedule(walks);

    // Looking ahead takes time too, so only a step of a millisecond or more reports its progress.
    std::optional<double> totalCost;
    const ShareCallback onShare = [&](double share) {
        if (schedule.nextCost() < 1e6)
            return;
        if (!totalCost)
            totalCost = schedule.totalCost(best.limit(), budget);
        const double done = (schedule.spent() + share * schedule.nextCost()) / *totalCost;
        best.setFraction(std::min(listingShare + (1 - listingShare) * done, 1.0));
    };

    while (!schedule.covers(best.limit())) {
        const int colour = schedule.nextColour();
        if (const auto find = walks[colour].visit(schedule.nextLevel(), best.limit(), onShare)) {
            best.offer(space.taps(colours[colour].colour.toPatterns(find->pair)));
            totalCost.reset();
        }
        if (best.isFinal())
            return;
        schedule.advance();
        best.raiseBound(schedule.bound());
    }
    best.markProved();
}

} // namespace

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

void searchByClasses(std::span<const Line> quietTopRows, BestPlan &best)
{
    const SolutionSpace space(best.taps(), quietTopRows);
    const std::vector<Colour> colours = splitByColour(space, best.budget());
    if (colours.empty())
        return;
    std::array listed{ListedColour{colours[0]}, ListedColour{colours[1]}};
    if (!listClasses(listed, best))
        return;
    const Budget &budget = best.budget();
    const bool isLong = space.dimension > quickProofNullity;
    parallelFor(isLong ? budget.threads() : 1, listed.size(), [&](std::size_t colour, int) {
        ListedColour &each = listed[colour];
        for (const int side : {0, 1})
            each.floors.emplace_back(each.lists[side], each.colour.sides[side].dimension,
                                     classBytes(budget) / 8, budget);
    });
    if (!best.isFinal())
        walk(space, listed, best);
}

} // namespace flipwise::plus
