#include "solver/trio/judge_plans.h"

#include "solver/search/parallel.h"
#include "solver/trio/profile.h"
#include "solver/trio/trio_solver.h"

namespace flipwise::trio {

namespace {

using std::chrono::milliseconds;

constexpr int exactSide = 14;
constexpr int roughRounds = 3;

Plan searchedPlan(const Board &table, const SolveOptions &options)
{
    Search search(options);
    solve({{Rule::Trio}, Goal::Off, table}, search);
    return search.best().plan;
}

Plan planFor(const Board &table, const Limits &share)
{
    const Limits untimed{.time = std::nullopt, .memoryBytes = share.memoryBytes, .threads = share.threads};
    if (table.size().shorterSide() <= exactSide)
        return searchedPlan(table, {.limits = untimed});

    SquarePlan plan = SquarePlan::greedy(table);
    Random random(0);
    for (int round = 0; round < roughRounds; ++round)
        polish(plan, table, roughWidth, random, Budget(untimed, {}));
    return searchedPlan(table, {.known = Solution{plan.toPlan()}, .limits = share});
}

} // namespace

std::vector<Plan> judgePlans(std::span<const Board> tables, milliseconds time)
{
    const auto deadline = Budget::Clock::now() + time;
    const auto timedCells = [](const Board &table) -> std::int64_t {
        return table.size().shorterSide() > exactSide ? table.size().cellCount() : 0;
    };
    std::atomic<std::int64_t> cellsLeft = 0;
    for (const Board &table : tables)
        cellsLeft += timedCells(table);

    const int cores = Budget({}, {}).threads();
    const int workers = std::clamp(static_cast<int>(tables.size()), 1, cores);
    std::vector<Plan> plans(tables.size());
    parallelFor(workers, tables.size(), [&](std::size_t index, int) {
        // What an earlier table did not use goes to those that are left.
        const std::int64_t cells = timedCells(tables[index]);
        const std::int64_t outOf = std::max<std::int64_t>(cellsLeft.fetch_sub(cells), 1);
        const auto timeLeft = std::chrono::ceil<milliseconds>(deadline - Budget::Clock::now());
        plans[index] = planFor(tables[index], {.time = timeLeft * std::min(cells * workers, outOf) / outOf,
                                               .memoryBytes = Limits().memoryBytes / workers,
                                               .threads = cores / workers});
    });
    return plans;
}

} // namespace flipwise::trio
