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

/// Each takes several times as long as the last, so little is lost on those that fall short.
constexpr std::array stages{
    Stage{.exactWidth = 16, .polishing = {9, 5}, .pricing = {8, 10}, .beam = 8},
    Stage{.exactWidth = 17, .polishing = {11, 24}, .pricing = {11, 30}, .beam = 64},
    Stage{.exactWidth = 20, .polishing = {12, 80}, .pricing = {13, 60}, .beam = 512},
    Stage{.exactWidth = 22, .polishing = {14, 80}, .pricing = {17, 50}, .beam = 4096},
    Stage{.exactWidth = 24, .polishing = {16, 80}, .pricing = {17, 200}, .beam = 16384},
    Stage{.exactWidth = 24, .polishing = {18, 80}, .pricing = {19, 150}, .beam = 65536},
};

constexpr int draftWidth = 8;
constexpr std::size_t proofFactor = 32;

/// In about a millisecond at most, so that it needs neither a draft nor a look at the budget.
constexpr bool isSolvedAtOnce(Size board)
{
    return board.columns <= draftWidth || (board.columns <= 12 && board.rows <= maxPlayableSide);
}

/// The gap that pricing leaves is partly luck, so where both ways cost much the same, stages take turns.
constexpr bool isWorthTurning(Size board)
{
    const auto [shorter, longer] = std::minmax(board.rows, board.columns);
    return shorter > stages.back().exactWidth && longer <= std::min(shorter + shorter / 8, maxPlayableSide);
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
        raiseBound(movesAtLeast(wrongCount * oneMove<PricedCost> / 3, wrongCount));
        if (isSolvedAtOnce(m_field.size()))
            solveExactly(Budget({.time = std::nullopt}, {}));
        if (m_search.isProved() || (m_field.hasBars() && !m_search.hasPlan()))
            return;

        draft();
        for (const Stage &stage : stages) {
            if (isOver())
                return;
            if (isWorthTurning(m_field.size()))
                turn();
            if (m_field.size().columns <= stage.exactWidth
                && fits(leastProfileBytes<MoveCost>(m_field.size().columns)))
                solveExactly(m_budget);
            else
                attempt(stage);
        }
    }

private:
    bool isOver() const { return m_search.isProved() || m_budget.isSpent(); }
    bool fits(std::size_t bytes) const { return bytes <= m_budget.tableBytes(); }

    void turn()
    {
        m_isTurned = !m_isTurned;
        m_field = m_field.transposed();
        m_plan = m_plan.transposed();
    }

    void raiseBound(int bound)
    {
        m_bound = std::max(m_bound, bound);
        m_search.raiseBound(bound);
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

    void solveExactly(const Budget &budget)
    {
        ProfileOptions options{.tableBytes = m_budget.tableBytes(), .mayUseThreads = true};
        options.onProgress = [this](double fraction) { m_search.setFraction(fraction); };
        if (const auto plan = shortestPlan(m_field, budget, options)) {
            raiseBound(plan->moveCount());
            offer(*plan);
        }
    }

    void draft()
    {
        m_plan = SquarePlan::greedy(m_field.wrong());
        if (m_search.hasPlan()) {
            const Solution known = m_search.best();
            m_offeredCount = known.count();
            raiseBound(movesAtLeast(known.lowerBound * oneMove<PricedCost>, known.count()));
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

    void attempt(const Stage &stage)
    {
        if (!fits(leastProfileBytes<PricedCost>(stage.pricing.width)))
            return;
        // In turns, so that both the plan and the bound gain from a stage that is cut short.
        Pricing pricing(m_field.wrong(), stage.pricing.width, stage.pricing.count);
        for (int round = 0; round < std::max(stage.polishing.count, stage.pricing.count) && !isOver();
             ++round) {
            if (round < stage.polishing.count) {
                polish(m_plan, m_field, stage.polishing.width, m_random, m_budget);
                offer(m_plan);
            }
            if (!isOver() && pricing.playRound(m_budget))
                raiseBound(pricing.bound());
        }
        if (!isOver() && m_field.size().columns <= widestSparseBoard)
            closeGap(pricing.strips(), stage.beam);
    }

    void closeGap(std::span<const PricedStrip> strips, std::size_t beam)
    {
        const std::size_t bytes = CostToGo::bytesFor(strips);
        if (!fits(bytes))
            return;
        auto costToGo = CostToGo::build(strips, m_budget);
        const auto searchWith = [&](SparseOptions options) {
            options.beam = std::min(options.beam, widestBeam(m_field.size(), m_budget.tableBytes() - bytes));
            auto result =
                costToGo ? sparseSearch(m_field.wrong(), *costToGo, m_budget, options) : std::nullopt;
            if (!result)
                return false;
            raiseBound(result->bound);
            if (result->plan && m_field.isClearedBy(*result->plan))
                m_plan = std::move(*result->plan);
            offer(m_plan);
            return true;
        };

        searchWith({.toBeat = m_offeredCount, .beam = beam});
        // Then rule out one length after another. A search that cannot keep all its states finds that out
        // early, so it can be allowed many more.
        for (bool finished = true; finished && !isOver();)
            finished = searchWith({.toBeat = m_bound + 2, .beam = proofFactor * beam, .keepsAll = true});
    }

    Search &m_search;
    const Budget &m_budget;
    bool m_isTurned;
    Field m_field;
    SquarePlan m_plan;
    int m_offeredCount = std::numeric_limits<int>::max();
    int m_bound = 0;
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
