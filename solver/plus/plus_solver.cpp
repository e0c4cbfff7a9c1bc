#include "solver/plus/plus_solver.h"

#include "solver/linear/factor_search.h"
#include "solver/plus/class_search.h"
#include "solver/plus/plus_system.h"

namespace flipwise::plus {

namespace {

constexpr int mostCellsATap = 5;

linear::Digits digitsOf(const Board &taps)
{
    linear::Digits digits(taps.size().cellCount(), 2);
    for (const Cell cell : taps.litCells())
        digits.set(taps.size().indexOf(cell), 1);
    return digits;
}

/// Hands all the solutions to the general solver, if a few copies of them fit the memory.
void searchUpTo(linear::Bits mostEffort, std::span<const Line> quietTopRows, BestPlan &best)
{
    const Board blank(best.taps().size());
    if (best.isFinal() || 2 * quietTopRows.size() * blank.size().cellCount() > best.budget().tableBytes())
        return;
    linear::Coset solutions{digitsOf(best.taps())};
    for (auto topRow = quietTopRows.begin(); topRow != quietTopRows.end() && !best.isFinal(); ++topRow)
        solutions.patterns.push_back({digitsOf(chasedTaps(blank, *topRow)), 2});
    if (best.isFinal())
        return;

    linear::FactorSearch search(std::move(solutions), blank.cells());
    const auto handIn = [&] {
        best.offer(
            drawBoard(blank.size(), [&](Cell cell) { return search.best()[blank.size().indexOf(cell)]; }));
        best.publish();
        best.raiseBound(search.bound());
    };
    for (linear::Bits effort = linear::firstEffort; effort <= mostEffort && !best.isFinal();
         effort += linear::effortGain) {
        search.improve(effort, best.budget(), {}, handIn);
        handIn();
    }
}

} // namespace

std::optional<Witness> solve(const Board &wrong, Search &search)
{
    const System system(wrong.size());
    auto taps = system.solve(wrong);
    if (!taps)
        return std::move(taps.error());

    if (system.nullity() <= Transform::mostBlockBits) {
        Plan plan = planOf(lightestSum(std::move(*taps), system.quietTopRows()));
        search.raiseBound(static_cast<int>(plan.size()));
        search.offer(std::move(plan));
        return std::nullopt;
    }

    BestPlan best(search, std::move(*taps));
    best.raiseBound((wrong.litCount() + mostCellsATap - 1) / mostCellsATap);
    if (system.nullity() > quickProofNullity)
        searchUpTo(linear::firstEffort, system.quietTopRows(), best);
    if (!best.isFinal() && system.nullity() <= coverBits)
        searchByClasses(system.quietTopRows(), best);
    searchUpTo(linear::lastEffort, system.quietTopRows(), best);
    best.publish();
    return std::nullopt;
}

} // namespace flipwise::plus
