#include "solver/reasons/inference.h"

#include <algorithm>
#include <iterator>

namespace flipwise::reasons {

namespace {

/// For a step that names its cells.
bool isDeadEnd(const Knowledge &known, const Inference &step)
{
    const auto isOpen = [&](int move) { return known.isOpen(move); };
    const auto wrong = std::ranges::count_if(step.cells, [&](int cell) { return known.isWrong(cell); });
    switch (step.why) {
    case Why::Parity:
        return wrong % 2 == 1 && std::ranges::none_of(oddMoves(known.table(), step.cells), isOpen);
    case Why::Count:
        return wrong == std::ssize(step.cells) && wrong > known.left()
               && std::ranges::none_of(sharedMoves(known.table(), step.cells), isOpen);
    case Why::Given:
        break;
    }
    return false;
}

} // namespace

std::vector<int> oddMoves(const MoveTable &table, std::span<const int> cells)
{
    std::vector<int> odd;
    for (const int cell : cells) {
        std::vector<int> next;
        next.reserve(odd.size() + table.movesOver(cell).size());
        std::ranges::set_symmetric_difference(odd, table.movesOver(cell), std::back_inserter(next));
        odd = std::move(next);
    }
    return odd;
}

std::vector<int> sharedMoves(const MoveTable &table, std::span<const int> cells)
{
    std::vector<int> all;
    for (const int cell : cells)
        std::ranges::copy(table.movesOver(cell), std::back_inserter(all));
    std::ranges::sort(all);

    std::vector<int> shared;
    for (std::size_t i = 1; i < all.size(); ++i) {
        if (all[i] == all[i - 1] && (shared.empty() || shared.back() != all[i]))
            shared.push_back(all[i]);
    }
    return shared;
}

void apply(Knowledge &known, const Inference &step)
{
    for (const int move : step.moves)
        known.settle(move, step.plays);
}

Tally tallyOf(Knowledge &known, const Inference &step)
{
    Tally tally{.fewestWrong = known.cellCount()};
    forEachDeadEnd(known, step, [&] {
        tally = {std::min(tally.fewestWrong, known.wrongCount()),
                 std::max(tally.mostFixed, known.mostFixed()), known.left()};
    });
    return tally;
}

// NOLINTNEXTLINE(misc-no-recursion): the steps within a trial are no trials.
bool holds(Knowledge &known, const Inference &step)
{
    if (step.moves.empty() || !std::ranges::all_of(step.moves, [&](int move) { return known.isOpen(move); }))
        return false;
    if (step.isTrial) {
        const Knowledge::Supposition supposition(known, step.moves.front(), !step.plays);
        for (const Inference &forced : step.after) {
            if (!holds(known, forced))
                return false;
            apply(known, forced);
        }
        return step.cells.empty() ? known.isOutOfMoves() : isDeadEnd(known, step);
    }
    if (step.cells.empty()) {
        const Tally tally = tallyOf(known, step);
        return tally.fewestWrong > tally.left * tally.mostFixed;
    }
    // Unless it is told as a trial, a count speaks of cells that are wrong now, with a move left for each.
    const auto isWrong = [&](int cell) { return known.isWrong(cell); };
    if (step.why == Why::Count
        && (std::ssize(step.cells) != known.left() || !std::ranges::all_of(step.cells, isWrong)))
        return false;
    bool isTrue = true;
    forEachDeadEnd(known, step, [&] { isTrue = isTrue && isDeadEnd(known, step); });
    return isTrue;
}

} // namespace flipwise::reasons
