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
                                      const Digits &missing, const std::function<bool(int)> &isOpen)
{
    struct Use
    {
        int movesLeft = 0;
        int slot = -1;
    };
    std::vector<Use> uses(equations.cellCount);
    for (const int move : order) {
        for (const Change change : equations.changes[move])
            ++uses[change.cell].movesLeft;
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
                frontier.totalNeed += missing[change.cell];
            }
            if (--use.movesLeft == 0)
                freed.push_back(use.slot);
            step.slots.push_back({use.slot / slotsAWord, use.slot % slotsAWord * slotBits,
                                  missing[change.cell], change.step, use.movesLeft == 0,
                                  isOpen && isOpen(change.cell)});
        }
        if (frontier.width > slotsAWord * std::ssize(Frontier::Key()))
            return std::nullopt;
        freeSlots.insert(freeSlots.end(), freed.begin(), freed.end());
    }
    for (std::size_t step = frontier.steps.size(); step-- > 1;) {
        const Frontier::Step &next = frontier.steps[step];
        const auto closed = std::ranges::count_if(
            next.slots, [](Frontier::Slot slot) { return slot.isLast && !slot.isOpen; });
        frontier.steps[step - 1].squeeze = std::max(0, next.squeeze + static_cast<int>(closed) - 1);
    }
    return frontier;
}

} // namespace

std::optional<Frontier> Frontier::over(const Equations &equations, std::span<const int> moves,
                                       const Digits &missing, const std::function<bool(int)> &isOpen)
{
    auto down = frontierAlong(equations, inSweepOrder(equations, moves, true), missing, isOpen);
    auto across = frontierAlong(equations, inSweepOrder(equations, moves, false), missing, isOpen);
    return across && (!down || across->width < down->width) ? std::move(across) : std::move(down);
}

} // namespace flipwise::linear
