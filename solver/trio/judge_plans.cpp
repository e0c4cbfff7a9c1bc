#include "solver/trio/judge_plans.h"

#include "solver/parallel.h"
#include "solver/solve.h"
#include "solver/trio/polish.h"

namespace flipwise::trio {

namespace {

constexpr int exactSide = 14;
constexpr int draftWidth = 8;
constexpr int polishWidth = 11;
constexpr int mostRounds = 200;

struct Draft
{
    std::size_t table;
    SquarePlan plan;
    Random random;
};

} // namespace

std::vector<Plan> judgePlans(std::span<const Board> tables, std::chrono::milliseconds time)
{
    const Budget budget({.time = time}, {});
    const Limits untimed{.time = std::nullopt, .threads = 1};

    std::vector<Plan> plans(tables.size());
    std::vector<Draft> drafts;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const Board &table = tables[index];
        if (std::min(table.rows(), table.columns()) <= exactSide) {
            plans[index] = flipwise::solve({Rule::Trio, Goal::Off, table}, {.limits = untimed})->plan;
        } else {
            Draft &draft = drafts.emplace_back(Draft{index, SquarePlan::greedy(table), Random(index)});
            polish(draft.plan, draftWidth, draft.random, Budget(untimed, {}));
        }
    }

    // Round by round, so that every table has had its share whenever the time runs out.
    for (int round = 0; round < mostRounds && !budget.isSpent(); ++round) {
        for (Draft &draft : drafts)
            polish(draft.plan, polishWidth, draft.random, budget);
    }
    for (const Draft &draft : drafts)
        plans[draft.table] = draft.plan.toPlan();
    return plans;
}

} // namespace flipwise::trio
