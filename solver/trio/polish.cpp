#include "solver/trio/polish.h"

#include "solver/trio/strip_threads.h"

namespace flipwise::trio {

namespace {

void polishColumns(SquarePlan &plan, const Field &field, int width, Random &random, const Budget &budget)
{
    const auto [rows, columns] = plan.boardSize();
    const std::vector<Columns> strips =
        cutShifted(columns, width, columns <= width ? width : 2 + random.below(width - 1));
    const std::uint64_t seed = random.next();
    // Strips share cells but no squares, and each keeps its effect, so none depends on another.
    forEachStrip<MoveCost>(
        strips.size(), {rows, width}, budget, [&](std::size_t index, ProfileOptions options) {
            options.seed = seed + index;
            const SquarePlan old = plan.part(strips[index]);
            const auto shortest = shortestPlan(field.part(strips[index], old.effect()), budget, options);
            if (shortest && (!field.hasBars() || shortest->moveCount() <= old.moveCount()))
                plan.paste(*shortest, {0, strips[index].first});
        });
}

} // namespace

void polish(SquarePlan &plan, const Field &field, int width, Random &random, const Budget &budget)
{
    polishColumns(plan, field, width, random, budget);
    if (budget.isSpent())
        return;
    SquarePlan across = plan.transposed();
    polishColumns(across, field.transposed(), width, random, budget);
    plan = across.transposed();
}

} // namespace flipwise::trio
