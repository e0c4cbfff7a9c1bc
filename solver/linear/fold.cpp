#include "solver/linear/fold.h"

#include "solver/linear/fold_tables.h"
#include "solver/search/parallel.h"

#include <limits>

namespace flipwise::linear {

namespace {

constexpr std::uint64_t mostLanes = 384;
/// Bounds the largest table to a few megabytes, and the time between two looks at the clock.
constexpr std::uint64_t mostFoldedChoices = 8192;
constexpr double nanosecondsAChoice = 0.4;

/// The same sums from patterns of prime order, which fill the lanes more evenly. Those at the end form a
/// group wherever that is possible, which is what keeps the smallest tables small.
std::vector<Pattern> withPrimeOrders(std::span<const Pattern> given, int states)
{
    const auto closes = [](const Pattern &each) { return each.digits.times(each.order).isZero(); };
    std::vector<Pattern> patterns;
    std::ranges::remove_copy_if(given, std::back_inserter(patterns), closes);
    std::ranges::copy_if(given, std::back_inserter(patterns), closes);
    std::vector<Pattern> split;
    for (auto &[digits, order] : patterns) {
        for (const int prime : {2, 3, 5, 7}) {
            for (int left = order; left % prime == 0; left /= prime) {
                // Six states are two and three, side by side.
                split.push_back({digits.times(states == 6 ? states / prime : 1), prime});
                digits = digits.times(states == 6 ? 1 : prime);
            }
        }
    }
    return split;
}

struct Lightest
{
    int cost = std::numeric_limits<std::uint16_t>::max();
    std::uint64_t outer = 0;
    std::uint64_t folded = 0;
    int lane = 0;

    friend auto operator<=>(const Lightest &, const Lightest &) = default;
};

/// One thread's tables, and the first of the lightest sums that it has met.
class Folder
{
public:
    Folder(const FoldTables &tables, int patterns) : m_shared(tables)
    {
        for (int open = 0; open <= patterns; ++open)
            m_tables.emplace_back(tables.rowCount(open) * tables.width());
    }

    const Lightest &best() const { return m_best; }

    void search(const Digits &start, std::uint64_t outer)
    {
        m_outer = outer;
        m_shared.enter(start, m_entries);
        sumRows(m_entries, m_shared.moveCosts(), m_tables.back().data(), m_shared.width());
        descend(static_cast<int>(m_tables.size()) - 1, 0);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): once for each folded pattern.
    void descend(int open, std::uint64_t chosen)
    {
        if (open == 0) {
            if (hasCostBelow(m_tables.front(), m_best.cost))
                keepLightestLane(chosen);
            return;
        }
        const std::span<const RowSums> folds = m_shared.folds(open - 1);
        for (std::size_t multiple = 0; multiple < folds.size(); ++multiple) {
            sumRows(folds[multiple], m_tables[open].data(), m_tables[open - 1].data(), m_shared.width());
            descend(open - 1, chosen * folds.size() + multiple);
        }
    }

    void keepLightestLane(std::uint64_t chosen)
    {
        int lane = 0;
        for (const CostBlock &block : m_tables.front()) {
            for (const int cost : block.costs)
                m_best = std::min(m_best, {cost, m_outer, chosen, lane++});
        }
    }

    const FoldTables &m_shared;
    RowSums m_entries;
    std::vector<std::vector<CostBlock>> m_tables;
    std::uint64_t m_outer = 0;
    Lightest m_best;
};

/// The patterns by their part in a fold. Each choice of the outer ones is a fold of its own.
struct Roles
{
    Roles(std::vector<Pattern> patterns, std::uint64_t moves) : outer(std::move(patterns))
    {
        while (!outer.empty() && choiceCount(inLanes) * outer.front().order <= mostLanes) {
            inLanes.push_back(std::move(outer.front()));
            outer.erase(outer.begin());
        }
        // Entering the moves is repaid once there are about as many choices.
        while (!outer.empty() && choiceCount(folded) < 2 * moves
               && choiceCount(folded) * outer.back().order <= mostFoldedChoices) {
            folded.push_back(std::move(outer.back()));
            outer.pop_back();
        }
    }

    Roles gathered(std::span<const int> indexes) const
    {
        Roles roles = *this;
        for (std::vector<Pattern> *patterns : {&roles.inLanes, &roles.folded, &roles.outer})
            for (Pattern &pattern : *patterns)
                pattern.digits = pattern.digits.gathered(indexes);
        return roles;
    }

    std::vector<Pattern> inLanes;
    std::vector<Pattern> folded;
    std::vector<Pattern> outer;
};

} // namespace

Digits lightestByFolding(const Digits &start, std::span<const Pattern> patterns, std::span<const int> counted,
                         const Budget &budget, const ShareCallback &onShare)
{
    if (counted.empty())
        return start;
    const Roles whole(withPrimeOrders(patterns, start.states()), counted.size());
    const Roles roles = whole.gathered(counted);
    const Digits first = start.gathered(counted);
    const FoldTables tables(roles.inLanes, roles.folded, first.size(), first.states());

    const std::uint64_t folds = choiceCount(roles.outer);
    const double nanoseconds = nanosecondsAChoice * static_cast<double>(choiceCount(patterns));
    std::vector<Lightest> bests(threadsFor(nanoseconds, budget));
    std::atomic<std::uint64_t> next = 0;
    onThreads(static_cast<int>(bests.size()), [&](int worker) {
        Folder folder(tables, static_cast<int>(roles.folded.size()));
        for (std::uint64_t outer = next++; outer < folds && (outer == 0 || !budget.isSpent());
             outer = next++) {
            Digits counts = first;
            addChoice(counts, roles.outer, outer);
            folder.search(counts, outer);
            if (onShare && worker == 0)
                onShare(static_cast<double>(outer) / static_cast<double>(folds));
        }
        bests[worker] = folder.best();
    });

    const Lightest best = std::ranges::min(bests);
    Digits sum = start;
    addChoice(sum, whole.outer, best.outer);
    addChoice(sum, whole.folded, best.folded);
    addChoice(sum, whole.inLanes, best.lane);
    return sum;
}

} // namespace flipwise::linear
