#include "solver/plus/guess.h"

#include "solver/plus/calm_cells.h"
#include "solver/plus/echelon.h"
#include "solver/plus/solution_space.h"

// Whether a few independent cells of one colour, the pivots, are tapped fixes the whole solution. The guess
// is that the pivots in the calmest surroundings are not tapped. For the rest, a transform tries every way.

namespace flipwise::plus {

namespace {

struct Pivot
{
    Cell cell;
    /// Of the quiet pattern that taps this pivot, and no other.
    Line topRow;
};

/// For each side of a colour, the calmest first.
using Pivots = std::array<std::vector<Pivot>, 2>;

Pivots pivotsAmong(const std::array<std::vector<CalmCell>, 2> &candidates, std::span<const Line> quietTopRows,
                   const Budget &budget)
{
    Pivots pivots;
    Echelon<Line> echelon;
    for (const int side : {0, 1}) {
        for (const CalmCell &candidate : candidates[side]) {
            if (budget.isSpent())
                return {};
            if (echelon.add({candidate.cover, Line().set(echelon.rank())}).value.any())
                pivots[side].push_back({candidate.cell, {}});
        }
    }
    // Inverts the matrix of which pattern covers which pivot.
    for (std::size_t pattern = 0; pattern < quietTopRows.size(); ++pattern) {
        const Line users = echelon.reduced({Line().set(pattern), {}}).parts;
        std::size_t index = 0;
        for (std::vector<Pivot> &side : pivots) {
            for (Pivot &pivot : side) {
                if (users[index++])
                    pivot.topRow ^= quietTopRows[pattern];
            }
        }
    }
    return pivots;
}

Board withoutTapsOn(const Pivots &pivots, const Board &wrong, const Board &taps)
{
    Line topRow = lineOf(taps, 0);
    for (const std::vector<Pivot> &side : pivots) {
        for (const Pivot &pivot : side) {
            if (taps.isLit(pivot.cell))
                topRow ^= pivot.topRow;
        }
    }
    return chasedTaps(wrong, topRow);
}

/// Tries the least calm pivots both ways, as many as a scan can afford, and returns the taps that are fewest
/// on one class of cells, or else on the whole board.
Board lightened(Board taps, std::span<const Pivot> pivots, std::optional<CellClass> judged,
                double nanosecondsAScan, const Budget &budget)
{
    // Leaving three out keeps this well below the cost of a proof.
    const int cells = taps.size().cellCount();
    std::vector<Line> topRows;
    while (topRows.size() + 3 < pivots.size() && topRows.size() < choiceBits
           && scanCost(static_cast<int>(topRows.size()) + 1, cells) <= nanosecondsAScan)
        topRows.push_back(pivots[pivots.size() - 1 - topRows.size()].topRow);

    const SolutionSpace space(std::move(taps), topRows);
    const TapCount count = judged ? space.tapCount(*judged) : space.tapCount();
    return space.taps(lightest(count, cells, budget)->choice);
}

} // namespace

void guess(const Board &wrong, std::span<const Line> quietTopRows, double nanosecondsAScan, BestPlan &best)
{
    const Budget &budget = best.budget();
    const CalmCells candidates = calmCells(wrong, quietTopRows, budget);
    for (const int colour : {0, 1}) {
        const Pivots pivots = pivotsAmong(candidates[colour], quietTopRows, budget);
        if (best.isFinal())
            return;
        const Board start = withoutTapsOn(pivots, wrong, best.taps());
        best.offer(start);
        best.publish();

        // One side's pivots leave the other side alone, so what the first scan gains there stays gained.
        for (const int side : {0, 1}) {
            if (best.isFinal())
                return;
            Board taps = lightened(start, pivots[side], CellClass{colour, side}, nanosecondsAScan, budget);
            if (best.isFinal())
                return;
            best.offer(lightened(std::move(taps), pivots[1 - side], std::nullopt, nanosecondsAScan, budget));
        }
    }
}

} // namespace flipwise::plus
