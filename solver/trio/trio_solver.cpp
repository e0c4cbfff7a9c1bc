#include "solver/trio/trio_solver.h"

#include "solver/search/parallel.h"
#include "solver/trio/diagram_search.h"
#include "solver/trio/profile.h"

namespace flipwise::trio {

namespace {

struct Passes
{
    /// Of a strip in cells, or of a diagram in nodes.
    int width = 0;
    int count = 0;
};

/// One try at a proof. Its work is counted, never timed, so a search that finishes always goes the same way.
struct Attempt
{
    /// On a board up to this wide, the profile programme costs no more than the attempt, and cannot fail.
    int exactWidth = 0;
    Passes polishing;
    /// The broadest that exact diagrams may grow.
    int exactNodes = 0;
    Passes diagrams;
};

/// Each takes several times as long as the last, so little is lost on those that fall short.
constexpr std::array attempts{
    Attempt{.exactWidth = 14, .polishing = {9, 5}, .exactNodes = 256, .diagrams = {128, 0}},
    Attempt{.exactWidth = 16, .polishing = {11, 24}, .exactNodes = 512, .diagrams = {256, 2}},
    Attempt{.exactWidth = 18, .polishing = {12, 80}, .exactNodes = 1024, .diagrams = {700, 8}},
    Attempt{.exactWidth = 20, .polishing = {14, 80}, .exactNodes = 2048, .diagrams = {1500, 12}},
    Attempt{.exactWidth = 20, .polishing = {16, 80}, .exactNodes = 2048, .diagrams = {3000, 16}}};

/// The polishing that a plan from the diagrams gets.
constexpr Passes mending{10, 20};
/// On a larger board a pass of diagrams would keep polishing waiting for seconds. Only narrow exact ones are
/// tried.
constexpr int mostCellsForRounds = 200 * 200;

/// In about a millisecond at most, so that it needs neither a first plan nor a look at the budget.
constexpr bool isSolvedAtOnce(Size board)
{
    return board.columns <= roughWidth || (board.columns <= 12 && board.rows <= maxPlayableSide);
}

/// Time grows with the columns far faster than with the rows, so it works on the board stood upright.
class TrioSearch
{
public:
    TrioSearch(const Field &field, Search &search)
        : m_search(search),
          m_budget(search.budget()),
          m_isTurned(field.size().columns > field.size().rows),
          m_field(m_isTurned ? field.transposed() : field)
    {}

    void solve()
    {
        // A move flips three cells, so every plan has the parity of the number of wrong cells.
        const int wrongCount = m_field.wrong().litCount();
        const int bound = std::max((wrongCount + 2) / 3, m_search.best().lowerBound);
        m_search.raiseBound(bound + (bound + wrongCount) % 2);
        if (isSolvedAtOnce(m_field.size()))
            solveByProfile(Budget::unlimited());
        if (m_search.isProved() || (m_field.hasBars() && !m_search.hasPlan()))
            return;

        makeFirstPlan();
        if (!isOver() && makeAttempts())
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
        if (const auto plan = shortestPlan(m_field, budget)) {
            if (isWithinProfile(m_field, plan->moveCount()))
                m_search.raiseBound(plan->moveCount());
            offer(*plan);
        }
    }

    void makeFirstPlan()
    {
        m_plan = SquarePlan::greedy(m_field.wrong());
        if (m_search.hasPlan()) {
            const Solution known = m_search.best();
            m_offeredCount = known.count();
            if (m_field.hasBars() || known.count() <= m_plan.moveCount()) {
                m_plan = m_isTurned ? SquarePlan(m_field.size().transposed(), known.plan).transposed()
                                    : SquarePlan(m_field.size(), known.plan);
            }
        }
        // A search that takes up another's plan should not retrace its steps.
        m_random = Random(m_plan.moveCount());
        polish(m_plan, m_field, roughWidth, m_random, m_budget);
        offer(m_plan);
    }

    /// Returns whether the profile programme should take over.
    bool makeAttempts()
    {
        DiagramSearch diagrams(m_field, m_budget.tableBytes() / 4 * 3, m_budget, [this](int bound) {
            m_search.raiseBound(bound);
            return !m_search.isProved();
        });
        for (const Attempt &attempt : attempts) {
            if (isOver())
                break;
            if (m_field.size().columns <= attempt.exactWidth
                && profileBytes(m_field.size()) <= m_budget.tableBytes()
                && isWithinProfile(m_field, m_offeredCount))
                return true;
            make(attempt, diagrams);
        }
        return false;
    }

    /// Strips and diagrams work side by side. The diagrams' plan waits until both are done, so that it does
    /// not matter which was the quicker.
    void make(const Attempt &attempt, DiagramSearch &diagrams)
    {
        const bool isFirst = &attempt == &attempts.front();
        const bool hasDiagrams = isFirst || !isLarge();
        // The first strips are over in a moment, and often spare the diagrams their work.
        const int lanes = hasDiagrams && !isFirst ? m_budget.threadsUpTo(2) : 1;

        std::optional<SquarePlan> found;
        parallelFor(lanes, hasDiagrams ? 2 : 1, [&](std::size_t lane, int) {
            if (lane == 0)
                workOnStrips(attempt, budgetFor(m_budget.threads() - (lanes - 1)));
            else
                found = workOnDiagrams(diagrams, attempt);
        });
        adopt(std::move(found));
    }

    void workOnStrips(const Attempt &attempt, const Budget &budget)
    {
        for (int round = 0; round < attempt.polishing.count && !isOver(); ++round) {
            polish(m_plan, m_field, attempt.polishing.width, m_random, budget);
            offer(m_plan);
        }
    }

    /// Returns the shortest plan that it comes upon.
    std::optional<SquarePlan> workOnDiagrams(DiagramSearch &diagrams, const Attempt &attempt) const
    {
        if (!isOver())
            diagrams.extend(attempt.exactNodes);
        const Budget budget = budgetFor(1);
        std::optional<SquarePlan> best;
        for (int rounds = diagrams.isExact() ? 1 : attempt.diagrams.count; rounds > 0 && !isOver();
             --rounds) {
            auto plan = diagrams.playRound(attempt.diagrams.width);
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
    TrioSearch(Field(puzzle), search).solve();
}

} // namespace flipwise::trio
