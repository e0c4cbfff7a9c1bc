#include "solver/linear/frontier.h"

#include <bit>

namespace flipwise::linear {

namespace {

/// Sorted by their first cell, row by row or column by column.
std::vector<int> inSweepOrder(const Equations &equations, std::span<const int> moves, bool byRows)
{
    std::vector<std::pair<Cell, int>> firstCells;
    for (const int move : moves) {
        Cell first{maxSide, maxSide};
        for (const Change change : equations.changes[move]) {
            const Cell cell = equations.cells[change.cell];
            first = std::min(first, byRows ? cell : Cell{cell.column, cell.row});
        }
        firstCells.emplace_back(first, move);
    }
    std::ranges::sort(firstCells);
    std::vector<int> order(moves.size());
    std::ranges::transform(firstCells, order.begin(), [](const auto &entry) { return entry.second; });
    return order;
}

std::optional<Frontier> frontierAlong(const Equations &equations, const std::vector<int> &order,
                                      const Digits &counts)
{
    struct Use
    {
        int need = 0;
        int movesLeft = 0;
        int slot = -1;
    };
    std::vector<Use> uses(equations.cellCount);
    for (const int move : order) {
        for (const Change change : equations.changes[move]) {
            uses[change.cell].need += counts[move];
            ++uses[change.cell].movesLeft;
        }
    }

    const auto slotBits = static_cast<int>(std::bit_width(static_cast<unsigned>(equations.states - 1)));
    const int slotsAWord = 64 / slotBits;
    Frontier frontier{equations.states, equations.largestMove, (std::uint64_t{1} << slotBits) - 1};
    std::vector<int> freeSlots;
    for (const int move : order) {
        Frontier::Step &step = frontier.steps.emplace_back(Frontier::Step{move});
        std::vector<int> freed;
        for (const Change change : equations.changes[move]) {
            Use &use = uses[change.cell];
            if (use.slot < 0) {
                if (freeSlots.empty())
                    freeSlots.push_back(frontier.width++);
                use.slot = freeSlots.back();
                freeSlots.pop_back();
                use.need %= equations.states;
                frontier.totalNeed += use.need;
            }
            if (--use.movesLeft == 0)
                freed.push_back(use.slot);
            step.slots.push_back(
                {use.slot / slotsAWord, use.slot % slotsAWord * slotBits, use.need, use.movesLeft == 0});
        }
        if (frontier.width > slotsAWord * std::ssize(Frontier::Key()))
            return std::nullopt;
        freeSlots.insert(freeSlots.end(), freed.begin(), freed.end());
    }
    return frontier;
}

} // namespace

std::optional<Frontier> Frontier::over(const Equations &equations, std::span<const int> moves,
                                       const Digits &counts)
{
    auto down = frontierAlong(equations, inSweepOrder(equations, moves, true), counts);
    auto across = frontierAlong(equations, inSweepOrder(equations, moves, false), counts);
    return across && (!down || across->width < down->width) ? std::move(across) : std::move(down);
}

} // namespace flipwise::linear
