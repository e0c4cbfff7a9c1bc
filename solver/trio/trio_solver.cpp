#include "solver/trio/trio_solver.h"

#include "solver/trio/polish.h"
#include "solver/trio/pricing.h"
#include "solver/trio/profile.h"
#include "solver/trio/sparse_search.h"

namespace flipwise::trio {

namespace {

struct Rounds
{
    int width = 0;
    int count = 0;
};

/// One try at a proof. Its work is counted, never timed, so a search that finishes always goes the same way.
struct Stage
{
    /// On a board up to this wide, the profile programme costs no more than the stage would, and cannot fail.
    int exactWidth = 0;
    Rounds polishing;
    Rounds pricing;
    std::size_t beam = 0;
};

/// Each takes about eight times as long as the last, so little is lost on those that fall short.
constexpr std::array stages{
    Stage{.exactWidth = 16, .polishing = {9, 5}, .pricing = {8, 10}, .beam = 16},
    Stage{.exactWidth = 17, .polishing = {11, 24}, .pricing = {11, 30}, .beam = 256},
    Stage{.exactWidth = 20, .polishing = {12, 80}, .pricing = {13, 60}, .beam = 2048},
    Stage{.exactWidth = 22, .polishing = {14, 80}, .pricing = {15, 100}, .beam = 16384},
    Stage{.exactWidth = 24, .polishing = {16, 80}, .pricing = {17, 120}, .beam = 65536},
    Stage{.exactWidth = 24, .polishing = {18, 80}, .pricing = {19, 150}, .beam = 262144},
};

constexpr int draftWidth = 8;

/// In about a millisecond at most, so that it needs neither a draft nor a look at the budget.
constexpr bool isSolvedAtOnce(Size board)
{
    return board.columns <= draftWidth || (board.columns <= 12 && board.rows <= maxPlayableSide);
}

/// Works on the board stood upright, with no more columns than rows.
class Solver
{
public:
    Solver(const Board &wrong, Search &search)
        : m_search(search),
          m_budget(search.budget()),
          m_isTurned(wrong.columns() > wrong.rows()),
          m_wrong(m_isTurned ? wrong.transposed() : wrong)
    {}

    void solve()
    {
        const int wrongCount = m_wrong.litCount();
        m_search.raiseBound(movesAtLeast(wrongCount * oneMove<PricedCost> / 3, wrongCount));
        if (isSolvedAtOnce(m_wrong.size())) {
            solveExactly(Budget({.time = std::nullopt}, {}));
            return;
        }

        draft();
        for (const Stage &stage : stages) {
            if (isOver())
                return;
            if (m_wrong.columns() <= stage.exactWidth && fits(leastProfileBytes<MoveCost>(m_wrong.columns())))
                solveExactly(m_budget);
            else
                attempt(stage);
        }
    }

private:
    bool isOver() const { return m_search.isProved() || m_budget.isSpent(); }
    bool fits(std::size_t bytes) const { return bytes <= m_budget.tableBytes(); }

    void offer(const SquarePlan &plan)
    {
        if (const int count = plan.moveCount(); count < m_offeredCount) {
            m_offeredCount = count;
            m_search.offer(m_isTurned ? plan.transposed().toPlan() : plan.toPlan());
        } else {
            m_search.remind();
        }
    }

    void solveExactly(const Budget &budget)
    {
        ProfileOptions options{.tableBytes = m_budget.tableBytes(), .mayUseThreads = true};
        options.onProgress = [this](double fraction) { m_search.setFraction(fraction); };
        if (const auto plan = shortestPlan(m_wrong, budget, options)) {
            m_search.raiseBound(plan->moveCount());
            offer(*plan);
        }
    }

    void draft()
    {
        m_plan = SquarePlan::greedy(m_wrong);
        if (m_search.hasPlan()) {
            const Solution known = m_search.best();
            m_offeredCount = known.count();
            if (known.count() <= m_plan.moveCount()) {
                m_plan = m_isTurned ? SquarePlan(m_wrong.size().transposed(), known.plan).transposed()
                                    : SquarePlan(m_wrong.size(), known.plan);
            }
        }
        // A search that takes up another's plan should not retrace its steps.
        m_random = Random(m_plan.moveCount());
        polish(m_plan, draftWidth, m_random, m_budget);
        offer(m_plan);
    }

    void attempt(const Stage &stage)
    {
        if (!fits(leastProfileBytes<PricedCost>(stage.pricing.width)))
            return;
        for (int round = 0; round < stage.polishing.count && !isOver(); ++round) {
            polish(m_plan, stage.polishing.width, m_random, m_budget);
            offer(m_plan);
        }
        if (isOver())
            return;

        Pricing pricing(m_wrong, stage.pricing.width, stage.pricing.count);
        while (!isOver() && pricing.playRound(m_budget))
            m_search.raiseBound(pricing.bound());
        if (!isOver() && m_wrong.columns() <= widestSparseBoard)
            closeGap(pricing.strips(), stage.beam);
    }

    void closeGap(std::span<const PricedStrip> strips, std::size_t beam)
    {
        const std::size_t bytes = CostToGo::bytesFor(strips);
        if (!fits(bytes))
            return;
        beam = std::min(beam, widestBeam(m_wrong.size(), m_budget.tableBytes() - bytes));
        auto costToGo = CostToGo::build(strips, m_budget);
        // A narrow beam often finds the shorter plan, which leaves the wide one far less to rule out.
        for (const std::size_t kept : {beam / 8, beam}) {
            if (!costToGo || isOver())
                return;
            auto result =
                sparseSearch(m_wrong, *costToGo, m_budget, {.toBeat = m_offeredCount, .beam = kept});
            if (!result)
                return;
            m_search.raiseBound(result->bound);
            if (result->plan)
                offer(m_plan = std::move(*result->plan));
        }
    }

    Search &m_search;
    const Budget &m_budget;
    bool m_isTurned;
    Board m_wrong;
    SquarePlan m_plan;
    int m_offeredCount = std::numeric_limits<int>::max();
    Random m_random{0};
};

} // namespace

void solve(const Board &wrong, Search &search)
{
    Solver(wrong, search).solve();
}

} // namespace flipwise::trio
