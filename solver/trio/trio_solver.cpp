#include "solver/trio/trio_solver.h"

#include "solver/search/parallel.h"
#include "solver/trio/diagram_search.h"
#include "solver/trio/polish.h"
#include "solver/trio/pricing.h"
#include "solver/trio/profile.h"
#include "solver/trio/stages.h"

namespace flipwise::trio {

namespace {

/// The polishing that a plan from the diagrams gets.
constexpr Rounds mending{10, 20};
constexpr int draftWidth = 8;
/// On a larger board a pass of diagrams would keep polishing waiting for seconds. Only narrow exact ones are
/// tried.
constexpr int mostCellsForRounds = 200 * 200;

/// In about a millisecond at most, so that it needs neither a draft nor a look at the budget.
constexpr bool isSolvedAtOnce(Size board)
{
    return board.columns <= draftWidth || (board.columns <= 12 && board.rows <= maxPlayableSide);
}

/// The gap that pricing leaves is partly luck, so where both ways cost much the same, stages take turns.
constexpr bool isWorthTurning(Size board)
{
    return board.rows <= std::min(board.columns + board.columns / 8, maxPlayableSide);
}

/// Time grows with the columns far faster than with the rows, so it works on the board stood upright.
class Solver
{
public:
    Solver(const Field &field, Search &search)
        : m_search(search),
          m_budget(search.budget()),
          m_isTurned(field.size().columns > field.size().rows),
          m_field(m_isTurned ? field.transposed() : field)
    {}

    void solve()
    {
        const int wrongCount = m_field.wrong().litCount();
        m_search.raiseBound(movesAtLeast(wrongCount * oneMove<PricedCost> / 3, wrongCount));
        if (isSolvedAtOnce(m_field.size()))
            solveByProfile(Budget::unlimited());
        if (m_search.isProved() || (m_field.hasBars() && !m_search.hasPlan()))
            return;

        draft();
        if (!isOver() && attemptStages())
            solveByProfile(m_budget);
    }

private:
    bool isOver() const { return m_search.isProved() || m_budget.isSpent(); }
    bool isLarge() const { return m_field.size().cellCount() > mostCellsForRounds; }

    /// For work on strips, beside the diagrams.
    Budget budgetFor(int threads) const
    {
        Limits limits = m_budget.share(1);
        limits.memoryBytes /= 4;
        limits.threads = threads;
        return {limits, m_budget.stopToken()};
    }

    void offer(const SquarePlan &plan)
    {
        if (const int count = plan.moveCount(); count < m_offeredCount) {
            m_offeredCount = count;
            m_search.offer(m_isTurned ? plan.transposed().toPlan() : plan.toPlan());
        } else {
            m_search.remind();
        }
    }

    void adopt(std::optional<SquarePlan> plan)
    {
        if (plan && plan->moveCount() < m_plan.moveCount())
            m_plan = std::move(*plan);
        offer(m_plan);
    }

    void solveByProfile(const Budget &budget)
    {
        ProfileOptions options{.tableBytes = m_budget.tableBytes(), .mayUseThreads = true};
        options.onProgress = [this](double fraction) { m_search.setFraction(fraction); };
        if (const auto plan = shortestPlan(m_field, budget, options)) {
            if (isWithinProfile(m_field, plan->moveCount()))
                m_search.raiseBound(plan->moveCount());
            offer(*plan);
        }
    }

    void draft()
    {
        m_plan = SquarePlan::greedy(m_field.wrong());
        if (m_search.hasPlan()) {
            const Solution known = m_search.best();
            m_offeredCount = known.count();
            m_search.raiseBound(movesAtLeast(known.lowerBound * oneMove<PricedCost>, known.count()));
            if (m_field.hasBars() || known.count() <= m_plan.moveCount()) {
                m_plan = m_isTurned ? SquarePlan(m_field.size().transposed(), known.plan).transposed()
                                    : SquarePlan(m_field.size(), known.plan);
            }
        }
        // A search that takes up another's plan should not retrace its steps.
        m_random = Random(m_plan.moveCount());
        polish(m_plan, m_field, draftWidth, m_random, m_budget);
        offer(m_plan);
    }

    /// Returns whether the profile programme should take over.
    bool attemptStages()
    {
        DiagramSearch diagrams(m_field, m_budget.tableBytes() / 4 * 3, m_budget, [this](int bound) {
            m_search.raiseBound(bound);
            return !m_search.isProved();
        });
        for (const Stage &stage : stages) {
            if (isOver())
                break;
            const int width = m_field.size().columns;
            if (width <= stage.exactWidth && leastProfileBytes<MoveCost>(width) <= m_budget.tableBytes()
                && isWithinProfile(m_field, m_offeredCount))
                return true;
            attempt(stage, diagrams);
        }
        return false;
    }

    /// Strips and diagrams work side by side. The diagrams' plan waits until both are done, so that it does
    /// not matter which was the quicker.
    void attempt(const Stage &stage, DiagramSearch &diagrams)
    {
        const bool isFirst = &stage == &stages.front();
        const bool hasDiagrams = isFirst || !isLarge();
        // The first strips are over in a moment, and often spare the diagrams their work.
        const int lanes = hasDiagrams && !isFirst ? m_budget.threadsUpTo(2) : 1;

        std::optional<SquarePlan> found;
        parallelFor(lanes, hasDiagrams ? 2 : 1, [&](std::size_t lane, int) {
            if (lane == 0)
                workOnStrips(stage, budgetFor(m_budget.threads() - (lanes - 1)));
            else
                found = workOnDiagrams(diagrams, stage);
        });
        adopt(std::move(found));
    }

    void workOnStrips(const Stage &stage, const Budget &budget)
    {
        if (isOver()
            || leastProfileBytes<PricedCost>(std::max(stage.pricing.width, stage.polishing.width))
                   > budget.tableBytes())
            return;
        m_pricesAcross = isWorthTurning(m_field.size()) && !m_pricesAcross;
        // Prices know nothing of bars, so with those their bound would be a poor one.
        Pricing pricing(m_pricesAcross ? m_field.wrong().transposed() : m_field.wrong(), stage.pricing.width,
                        m_field.hasBars() ? 0 : stage.pricing.count);
        // In turns, so that both the plan and the bound gain from a stage that is cut short.
        for (int round = 0; round < std::max(stage.polishing.count, stage.pricing.count) && !isOver();
             ++round) {
            if (round < stage.polishing.count) {
                polish(m_plan, m_field, stage.polishing.width, m_random, budget);
                offer(m_plan);
            }
            if (!isOver() && pricing.playRound(budget))
                m_search.raiseBound(pricing.bound());
        }
    }

    /// Returns the shortest plan that it comes upon.
    std::optional<SquarePlan> workOnDiagrams(DiagramSearch &diagrams, const Stage &stage) const
    {
        if (!isOver())
            diagrams.extend(stage.exactNodes);
        const Budget budget = budgetFor(1);
        std::optional<SquarePlan> best;
        for (int rounds = diagrams.isExact() ? 1 : stage.diagrams.count; rounds > 0 && !isOver(); --rounds) {
            auto plan = diagrams.playRound(stage.diagrams.width);
            if (!plan)
                continue;
            // A plan that went astray may still have found a better order than the one being polished.
            Random random(rounds);
            for (int round = 0; round < mending.count && plan->moveCount() > diagrams.bound(); ++round)
                polish(*plan, m_field, mending.width, random, budget);
            if (!best || plan->moveCount() < best->moveCount())
                best = std::move(plan);
            if (best->moveCount() == diagrams.bound())
                break;
        }
        return best;
    }

    Search &m_search;
    const Budget &m_budget;
    bool m_isTurned;
    Field m_field;
    SquarePlan m_plan;
    int m_offeredCount = std::numeric_limits<int>::max();
    bool m_pricesAcross = false;
    Random m_random{0};
};

} // namespace

bool canSolve(const Puzzle &puzzle)
{
    return puzzle.rule() == Rule::Trio && puzzle.states() == 2 && !puzzle.rules.wrap
           && puzzle.goal != Goal::Same;
}

void solve(const Puzzle &puzzle, Search &search)
{
    Solver(Field(puzzle), search).solve();
}

} // namespace flipwise::trio
