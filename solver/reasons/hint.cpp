#include "solver/reasons/chain.h"
#include "solver/reasons/next_step.h"
#include "solver/reasons/other_plan.h"
#include "solver/reasons/reasoner.h"
#include "solver/reasons/reasons.h"
#include "solver/solve.h"

#include <algorithm>

namespace flipwise {

namespace {

using namespace reasons;

/// A situation as Knowledge. The moves played are closed, and so are the crosses that some plan agrees with.
class Premises
{
public:
    Premises(const Situation &situation, const Budget &budget)
        : m_situation(situation),
          m_table(situation.puzzle),
          m_known(m_table, situation.puzzle, situation.rest.count(), situation.rest.isOptimal()),
          m_plan(situation.rest.plan)
    {
        for (const Move move : netPlan(situation.played, 2))
            closeIfUnplanned(move);
        for (const Move move : situation.crossed)
            closeIfUnplanned(move);
        for (const Move move : situation.crossed) {
            if (situation.rest.isOptimal() && !m_wrongCross)
                weighCross(move, budget);
        }
    }

    Knowledge &known() { return m_known; }
    const Plan &plan() const { return m_plan; }
    std::optional<Move> wrongCross() const { return m_wrongCross; }

private:
    void closeIfUnplanned(Move move)
    {
        if (m_situation.puzzle.isLegal(move) && !std::ranges::binary_search(m_plan, move)
            && m_known.isOpen(indexOf(move)))
            m_known.settle(indexOf(move), false);
    }

    /// A cross on a move of the plan is still right if another plan is as short.
    void weighCross(Move move, const Budget &budget)
    {
        if (std::ranges::binary_search(m_plan, move)) {
            const Knowledge::Supposition supposition(m_known, indexOf(move), false);
            const auto other = otherPlan(budget);
            if (other)
                m_plan = *other;
            else if (other.error() == NoPlan::Proved)
                m_wrongCross = move;
        }
        closeIfUnplanned(move);
    }

    tl::expected<Plan, NoPlan> otherPlan(const Budget &budget)
    {
        const auto found = findPlan(m_known, Effort::Search, budget);
        if (found) {
            Plan plan;
            for (const int move : *found)
                plan.push_back(Move{move});
            return plan;
        }
        if (found.error() == NoPlan::Proved || m_situation.puzzle.rule() == Rule::Trio || budget.isSpent())
            return tl::unexpected(found.error());

        // Unlike a single L, a tap can be forbidden by a lock, and the solver does the rest.
        Puzzle locked = m_situation.puzzle;
        for (const Knowledge::Settled &settled : m_known.trail())
            locked.rules.locked.insert(m_table.layout().spotOf(Move{settled.move}).cell);
        const Answer answer = solve(locked, {.limits = {.time = std::chrono::milliseconds(10), .threads = 1},
                                             .stop = budget.stopToken()});
        if (isUndecided(answer))
            return tl::unexpected(NoPlan::Unknown);
        if (answer && answer->count() == m_known.left())
            return answer->plan;
        return tl::unexpected(!answer || answer->lowerBound > m_known.left() ? NoPlan::Proved
                                                                             : NoPlan::Unknown);
    }

    const Situation &m_situation;
    MoveTable m_table;
    Knowledge m_known;
    Plan m_plan;
    std::optional<Move> m_wrongCross;
};

bool isCrossed(const Situation &situation, Move move)
{
    return std::ranges::find(situation.crossed, move) != situation.crossed.end();
}

/// Those of the plan that the player has not crossed out, unless that is all of them.
std::vector<int> movesToGive(const Situation &situation, const Plan &plan)
{
    const auto isFree = [&](Move move) { return !isCrossed(situation, move); };
    const bool hasFree = std::ranges::any_of(plan, isFree);
    std::vector<int> moves;
    for (const Move move : plan) {
        if (!hasFree || isFree(move))
            moves.push_back(indexOf(move));
    }
    return moves;
}

} // namespace

ReasonedHint reasonedHint(const Situation &situation, const Budget &budget)
{
    using enum ReasonedHint::Kind;
    const Puzzle &puzzle = situation.puzzle;
    const Plan &rest = situation.rest.plan;
    if (!hasReasons(puzzle)) {
        const auto free = std::ranges::find_if(rest, [&](Move move) { return !isCrossed(situation, move); });
        const Move move = free == rest.end() ? rest.front() : *free;
        return {Play, move, {givenStep(puzzle, move)}, rest};
    }

    Premises premises(situation, budget);
    Knowledge &known = premises.known();
    Chain chain;
    if (premises.wrongCross()) {
        const int move = indexOf(*premises.wrongCross());
        chain = chainToSettle(known, move, budget);
        if (chain.empty())
            chain.push_back({.moves = {move}});
    } else {
        chain = chainToNextMove(
            known,
            situation.played.empty() ? Cell() : known.table().layout().spotOf(situation.played.back()).cell,
            budget);
        if (chain.empty())
            chain.push_back(bestGiven(known, movesToGive(situation, premises.plan()), budget));
    }

    std::vector<ReasonStep> steps = describe(known, chain);
    const Move move = steps.back().moves.front();
    const bool isProved = premises.wrongCross() || steps.back().why != Why::Given;
    return {isProved && isCrossed(situation, move) ? WrongCross : Play, move, std::move(steps),
            premises.plan()};
}

std::vector<ReasonStep> whyWasted(const Situation &before, Move move, const Budget &budget)
{
    if (!hasReasons(before.puzzle) || before.rest.plan.empty() || before.rest.contains(move))
        return {};
    // A cross may hold for some shortest plans only, and a waste is in none.
    const Situation uncrossed{before.puzzle, before.rest, before.played, {}};
    Premises premises(uncrossed, budget);
    Knowledge &known = premises.known();
    const int wasted = indexOf(move);
    return known.isOpen(wasted) ? describe(known, chainToSettle(known, wasted, budget))
                                : std::vector<ReasonStep>();
}

} // namespace flipwise
