#include "solver/reasons/chain.h"

#include <algorithm>
#include <set>

namespace flipwise::reasons {

namespace {

/// The moves that would be a way out of one of the step's dead ends, were they open. Some may be settled
/// within the step itself.
std::vector<int> waysOut(Knowledge &known, const Inference &step)
{
    switch (step.why) {
    case Why::Given:
        return {};
    case Why::Parity:
        return oddMoves(known.table(), step.cells);
    case Why::Count:
        break;
    }
    if (!step.cells.empty())
        return sharedMoves(known.table(), step.cells);

    const Tally tally = tallyOf(known, step);
    if (tally.left <= 0)
        return {};
    std::set<int> moves;
    forEachDeadEnd(known, step, [&] {
        for (const Knowledge::Settled &settled : known.trail()) {
            if (known.fixes(settled.move) * tally.left >= tally.fewestWrong)
                moves.insert(settled.move);
        }
    });
    return {moves.begin(), moves.end()};
}

// NOLINTNEXTLINE(misc-no-recursion): the steps within a trial are no trials.
void pruneBackwards(Knowledge &known, Chain &chain, std::vector<bool> &isNeeded)
{
    for (std::size_t i = chain.size(); i-- > 0;) {
        Inference &step = chain[i];
        known.rewind(known.mark() - static_cast<int>(step.moves.size()));
        std::erase_if(step.moves, [&](int move) { return !isNeeded[move]; });
        // They are open from here back, and an earlier trial that settles them may not need them.
        for (const int move : step.moves)
            isNeeded[move] = false;
        if (step.moves.empty())
            continue;

        for (const int move : waysOut(known, step))
            isNeeded[move] = true;
        const Knowledge::Supposition supposition(known, step.moves.front(), !step.plays);
        for (const Inference &forced : step.after)
            apply(known, forced);
        // A count's figures follow from every move played.
        if (step.why == Why::Count) {
            for (const auto &[move, isPlayed] : known.trail())
                isNeeded[move] = isNeeded[move] || isPlayed;
        }
        pruneBackwards(known, step.after, isNeeded);
    }
    std::erase_if(chain, [](const Inference &step) { return step.moves.empty(); });
}

std::vector<Move> movesOf(std::span<const int> moves, auto isWanted)
{
    std::vector<Move> named;
    for (const int move : moves) {
        if (isWanted(move))
            named.push_back(Move{move});
    }
    return named;
}

std::vector<Cell> cellsOf(const Knowledge &known, std::span<const int> cells)
{
    std::vector<Cell> named;
    for (const int cell : cells)
        named.push_back(known.table().size().cellAt(cell));
    return named;
}

// NOLINTNEXTLINE(misc-no-recursion)
ReasonStep describeStep(Knowledge &known, const Inference &step)
{
    // A parity that needs no step in between is no story, whatever found it.
    const bool isTrial = step.isTrial && (step.why != Why::Parity || !step.after.empty());
    ReasonStep told{.why = step.why,
                    .plays = step.plays,
                    .moves = movesOf(step.moves, [](int) { return true; }),
                    .cells = cellsOf(known, step.cells),
                    .isTrial = isTrial,
                    .closed = movesOf(waysOut(known, step), [&](int move) { return !known.isOpen(move); }),
                    .isTie = step.isTie};
    const bool countsAll = step.why == Why::Count && step.cells.empty();
    const Tally tally = countsAll ? tallyOf(known, step) : Tally{static_cast<int>(step.cells.size()), 1};

    // The sentence finds the board as it is before the step, or at a trial's dead end.
    const Knowledge::Supposition supposition(known);
    if (isTrial) {
        known.settle(step.moves.front(), !step.plays);
        told.after = describe(known, step.after);
    }
    std::vector<int> focus = countsAll ? known.wrongCells() : step.cells;
    std::ranges::sort(focus, {}, [&](int cell) { return std::pair(!known.isWrong(cell), cell); });
    told.wrong =
        static_cast<int>(std::ranges::count_if(focus, [&](int cell) { return known.isWrong(cell); }));
    told.focus = cellsOf(known, focus);
    switch (step.why) {
    case Why::Parity:
        told.open = movesOf(sharedMoves(known.table(), step.cells),
                            [&](int move) { return known.isOpen(move) && move != step.moves.front(); });
        break;
    case Why::Count:
        told.left = known.left();
        told.wrongThen = tally.fewestWrong;
        told.most = tally.mostFixed;
        told.hasNoneToSpare = told.most == known.largestMove() && told.wrong == told.left * told.most;
        break;
    case Why::Given:
        break;
    }
    return told;
}

} // namespace

void prune(Knowledge &known, Chain &chain, std::span<const int> wanted)
{
    std::vector<bool> isNeeded(known.moveCount());
    for (const int move : wanted)
        isNeeded[move] = true;
    pruneBackwards(known, chain, isNeeded);
}

// NOLINTNEXTLINE(misc-no-recursion)
std::vector<ReasonStep> describe(Knowledge &known, const Chain &chain)
{
    std::vector<ReasonStep> steps;
    for (const Inference &step : chain) {
        steps.push_back(describeStep(known, step));
        apply(known, step);
    }
    return steps;
}

} // namespace flipwise::reasons
