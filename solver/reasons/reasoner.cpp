#include "solver/reasons/reasoner.h"

#include <algorithm>
#include <iterator>

namespace flipwise::reasons {

namespace {

/// In reverse, and with those that play at the end.
Chain playsLast(Chain steps)
{
    Chain sorted;
    sorted.reserve(steps.size());
    for (const bool plays : {false, true}) {
        for (std::size_t i = steps.size(); i-- > 0;) {
            if (steps[i].plays == plays)
                sorted.push_back(std::move(steps[i]));
        }
    }
    return sorted;
}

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

Chain findSteps(Knowledge &known, const Tactic &tactic, const Budget &budget)
{
    constexpr int mostWork = 500'000;
    const std::int64_t lastWork = known.work() + mostWork;
    Chain found;
    const auto forEach = [&](int count, int betweenClocks, auto find) {
        for (int i = 0; i < count && known.work() < lastWork; ++i) {
            if (i % betweenClocks == 0 && budget.isSpent())
                break;
            find(i);
        }
    };
    switch (tactic.kind) {
    case Tactic::Kind::LastMove:
        forEach(known.cellCount(), known.cellCount(), [&](int cell) { findLastMove(known, cell, found); });
        break;
    case Tactic::Kind::Count:
        findCounts(known, true, budget, found);
        break;
    case Tactic::Kind::Pair:
        forEach(known.cellCount(), 128, [&](int cell) { findPairs(known, cell, found); });
        break;
    case Tactic::Kind::Apart:
        findApart(known, found);
        break;
    case Tactic::Kind::Triple:
        forEach(known.cellCount(), 128, [&](int cell) { findTriples(known, cell, found); });
        break;
    case Tactic::Kind::Trial:
        forEach(known.moveCount(), 4, [&](int move) { findTrial(known, move, tactic.depth, budget, found); });
        break;
    }
    return found;
}

bool adopt(Knowledge &known, Inference step, Chain &chain)
{
    std::erase_if(step.moves, [&](int move) { return !known.isOpen(move); });
    if (!holds(known, step))
        return false;
    apply(known, step);
    chain.push_back(std::move(step));
    return true;
}

void reasonOn(Knowledge &known, Tactics allowed, const Budget &budget, Chain &chain, int mostHardSteps)
{
    // What a tactic found and has not used yet, the next one last. Most of it still holds a step later.
    std::vector<Chain> waiting(allowed.size());
    const auto useWaiting = [&](Chain &steps) {
        while (!steps.empty()) {
            const bool isAdopted = adopt(known, std::move(steps.back()), chain);
            steps.pop_back();
            if (isAdopted)
                return true;
        }
        return false;
    };
    const auto takeStep = [&] {
        for (std::size_t i = 0; i < allowed.size(); ++i) {
            if (useWaiting(waiting[i]))
                return true;
            waiting[i] = playsLast(findSteps(known, allowed[i], budget));
            if (useWaiting(waiting[i]))
                return true;
        }
        return false;
    };
    while (known.wrongCount() > 0 && mostHardSteps >= 0 && !budget.isSpent() && takeStep())
        mostHardSteps -= chain.back().grade() == 3 ? 1 : 0;
}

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

Inference bestGiven(Knowledge &known, std::span<const int> moves, const Budget &budget)
{
    // Each try looks over the whole board.
    const std::size_t mostTried = std::clamp(8000 / static_cast<int>(known.table().moves().size()), 1, 32);

    // Without progress, the move in the tightest spot leaves the fewest ways open.
    const auto tightness = [&](int move) {
        int fewest = known.moveCount();
        for (const int cell : known.table().cellsOf(move))
            fewest = std::min(fewest, known.openOver(cell));
        return -fewest;
    };
    int best = moves.front();
    std::pair<int, int> bestWorth;
    for (const int move : moves.first(std::min(moves.size(), mostTried))) {
        if (mostTried == 1 || budget.isSpent())
            break;
        const int tight = tightness(move);
        const Knowledge::Supposition supposition(known, move, true);
        Chain chain;
        reasonOn(known, usualTechniques(2), budget, chain);
        const std::pair worth(known.wrongCount() == 0 ? known.moveCount() + 1 : known.mark(), tight);
        if (worth > bestWorth) {
            bestWorth = worth;
            best = move;
        }
    }
    const Knowledge::Supposition supposition(known, best, false);
    return {.moves = {best},
            .isTie = known.isCounted() && findPlan(known, Effort::Glance, budget).has_value()};
}

} // namespace flipwise::reasons
