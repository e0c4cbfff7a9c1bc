#include "solver/reasons/reasoner.h"

#include "solver/reasons/other_plan.h"

#include <algorithm>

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

} // namespace

Chain findSteps(Knowledge &known, const Tactic &technique, const Budget &budget)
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
    switch (technique.kind) {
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
        forEach(known.moveCount(), 4,
                [&](int move) { findTrial(known, move, technique.depth, budget, found); });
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
    // What a technique found and has not used yet, the next one last. Most of it still holds a step later.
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
