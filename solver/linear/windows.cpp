#include "solver/linear/windows.h"

#include "solver/linear/sweep.h"
#include "solver/search/random.h"

#include <bit>

namespace flipwise::linear {

namespace {

/// A beam finds its way among about the square of its own number of states.
int cellsAcross(std::size_t beam, int states)
{
    return std::max(4, 2 * static_cast<int>(std::bit_width(beam)) * oneBit / bitsOf(states));
}

} // namespace

Digits draft(const System &system, Digits missing, std::size_t beam, const Budget &budget)
{
    const Equations &equations = system.equations();
    const auto topOf = [&](int move) { return equations.cells[equations.changes[move].front().cell].row; };
    const std::vector<int> all = indexesBelow(equations.moveCount());
    std::vector<int> lastTops(equations.cellCount);
    for (const int move : all)
        for (const Change change : equations.changes[move])
            lastTops[change.cell] = std::max(lastTops[change.cell], topOf(move));
    const int lastTop = std::ranges::max(lastTops);

    // A strip may leave cells to the next, and is tempted to. So only its upper half is kept.
    const int height = cellsAcross(beam, equations.states);
    Digits counts(equations.moveCount(), equations.states);
    for (int top = 0, end = 0; end <= lastTop && !budget.isSpent(); top += height / 2) {
        end = top + height;
        std::vector<int> strip;
        std::ranges::copy_if(all, std::back_inserter(strip),
                             [&](int move) { return topOf(move) >= top && topOf(move) < end; });
        Digits made(counts.size(), counts.states());
        if (const auto frontier =
                Frontier::over(equations, strip, missing, [&](int cell) { return lastTops[cell] >= end; }))
            sweep(*frontier, static_cast<int>(strip.size()) * equations.states, beam, budget, made);
        std::erase_if(strip, [&](int move) { return end <= lastTop && topOf(move) >= top + height / 2; });
        counts.scatter(strip, made.gathered(strip));
        missing.add(equations.effectOf(strip, made), equations.states - 1);
    }
    // Nothing is left, unless holes have led a strip into a dead end.
    counts.add(system.attempt(missing, budget));
    return counts;
}

void polish(const Equations &equations, std::size_t beam, int round, const Budget &budget, Digits &counts)
{
    const int across = cellsAcross(beam, equations.states);
    const Size window = round % 2 == 0 ? Size{3 * across, across} : Size{across, 3 * across};
    Random random(round);
    const Cell offset{random.below(window.rows), random.below(window.columns)};
    Size size;
    for (const Cell cell : equations.cells)
        size = {std::max(size.rows, cell.row + 1), std::max(size.columns, cell.column + 1)};

    std::map<Cell, std::vector<int>> windows;
    for (int move = 0; move < equations.moveCount(); ++move) {
        const Cell place = equations.places[move];
        const Cell shifted = size.wrapped({place.row + offset.row, place.column + offset.column});
        windows[{shifted.row / window.rows, shifted.column / window.columns}].push_back(move);
    }
    for (const auto &[place, moves] : windows) {
        if (budget.isSpent())
            return;
        // Equally short moves are taken too, so that later rounds start from somewhere else.
        if (const auto frontier = Frontier::over(equations, moves, equations.effectOf(moves, counts)))
            sweep(*frontier, counts.gathered(moves).sum(), beam, budget, counts);
    }
}

} // namespace flipwise::linear
