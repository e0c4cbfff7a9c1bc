#include "solver/reasons/chain.h"

#include <algorithm>
#include <set>

namespace flipwise::reasons {

namespace {

/// The moves that would be a way out of one of the step's dead ends, were they open. Some may be settled
/// within the step itself.
std::vector<int> waysOut(Knowledge &known, const Inference &step)
{
    if (step.why == Why::Parity)
        return oddMoves(known.table(), step.cells);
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
        if (step.moves.empty() || step.why == Why::Given)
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

/// `known` is as the step's sentence finds the board: before the step, or at a trial's dead end.
void describeBoard(const Knowledge &known, const Inference &step, ReasonStep &told)
{
    const std::vector<int> focus = step.cells.empty() ? known.wrongCells() : step.cells;
    told.focus = cellsOf(known, focus);
    told.wrong =
        static_cast<int>(std::ranges::count_if(focus, [&](int cell) { return known.isWrong(cell); }));
    if (step.why == Why::Count) {
        told.left = known.left();
        return;
    }
    told.open = movesOf(sharedMoves(known.table(), step.cells),
                        [&](int move) { return known.isOpen(move) && move != step.moves.front(); });
}

// NOLINTNEXTLINE(misc-no-recursion)
ReasonStep describeStep(Knowledge &known, const Inference &step)
{
    ReasonStep told{.why = step.why,
                    .plays = step.plays,
                    .moves = movesOf(step.moves, [](int) { return true; }),
                    .cells = cellsOf(known, step.cells),
                    .isTrial = step.isTrial,
                    .isTie = step.isTie};
    if (step.why == Why::Given) {
        const std::span<const int> cells = known.table().cellsOf(step.moves.front());
        const auto wrong = std::ranges::find_if(cells, [&](int cell) { return known.isWrong(cell); });
        told.focus = {known.table().size().cellAt(wrong == cells.end() ? cells.front() : *wrong)};
        return told;
    }
    told.closed = movesOf(waysOut(known, step), [&](int move) { return !known.isOpen(move); });
    if (step.why == Why::Count) {
        const Tally tally =
            step.cells.empty() ? tallyOf(known, step) : Tally{static_cast<int>(step.cells.size()), 1};
        told.wrongThen = tally.fewestWrong;
        told.most = tally.mostFixed;
    }
    const Knowledge::Supposition supposition(known);
    if (step.isTrial) {
        known.settle(step.moves.front(), !step.plays);
        told.after = describe(known, step.after);
    }
    describeBoard(known, step, told);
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

ReasonStep givenStep(const Puzzle &puzzle, Move move)
{
    return {.moves = {move}, .focus = {puzzle.changedBy(move).front()}};
}

} // namespace flipwise::reasons
