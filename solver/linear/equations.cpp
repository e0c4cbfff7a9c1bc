#include "solver/linear/equations.h"

#include "solver/linear/groups.h"

#include <algorithm>

namespace flipwise::linear {

namespace {

/// The whole puzzle, before it is cut into parts. Real cells go by Size::indexOf().
struct Whole
{
    std::vector<Move> moves;
    std::vector<int> moveSizes;
    std::vector<std::vector<CellChange>> changes;
};

Whole listedMoves(const Puzzle &puzzle, const Budget &budget)
{
    Whole whole;
    for (int move = 0, count = puzzle.layout().moveCount(); move < count; ++move) {
        if (budget.isSpent())
            return {};
        const std::vector<Flip> flips = puzzle.flipsOf(Move{move});
        if (flips.empty())
            continue;
        whole.moves.push_back(Move{move});
        int &advances = whole.moveSizes.emplace_back();
        std::ranges::transform(flips, whole.changes.emplace_back(flips.size()).begin(), [&](Flip flip) {
            advances += flip.step;
            return CellChange{puzzle.size().indexOf(flip.cell), flip.step};
        });
    }
    return whole;
}

Whole movesThroughLines(const Puzzle &puzzle)
{
    const Size size = puzzle.size();
    const int back = puzzle.states() - 1;
    const std::vector<Cell> cells = puzzle.board.cells();
    std::vector<std::vector<CellChange>> lines(size.rows + size.columns);
    for (const Cell cell : cells) {
        lines[cell.row].push_back({size.indexOf(cell)});
        lines[size.rows + cell.column].push_back({size.indexOf(cell)});
    }

    Whole whole;
    std::set<int> tappedLines;
    for (const Cell cell : cells) {
        if (puzzle.rules.locked.contains(cell))
            continue;
        const int row = cell.row;
        const int column = size.rows + cell.column;
        whole.moves.push_back(Move{size.indexOf(cell)});
        whole.moveSizes.push_back(static_cast<int>(lines[row].size() + lines[column].size()) - 1);
        // Both lines advance the tapped cell, which is once too often.
        whole.changes.push_back(
            {{size.indexOf(cell), back}, {size.cellCount() + row}, {size.cellCount() + column}});
        tappedLines.insert({row, column});
    }
    for (const int line : tappedLines)
        whole.changes.emplace_back(std::move(lines[line])).push_back({size.cellCount() + line, back});
    return whole;
}

} // namespace

Digits Equations::digitsOf(const Board &board) const
{
    Digits digits(static_cast<int>(cells.size()), states);
    for (int cell = 0; cell < digits.size(); ++cell)
        digits.set(cell, board.state(cells[cell]));
    return digits;
}

Digits Equations::effectOf(std::span<const int> chosen, const Digits &counts) const
{
    Digits effect(cellCount, states);
    for (const int move : chosen) {
        if (counts[move] == 0)
            continue;
        for (const CellChange change : changes[move])
            effect.set(change.cell, (effect[change.cell] + counts[move] * change.step) % states);
    }
    return effect;
}

std::vector<Equations> partsOf(const Puzzle &puzzle, const Budget &budget)
{
    const Size size = puzzle.size();
    Whole whole = puzzle.rule() == Rule::Lines ? movesThroughLines(puzzle) : listedMoves(puzzle, budget);
    const int places = size.cellCount() + size.rows + size.columns;
    Groups groups(places);
    for (const std::vector<CellChange> &changes : whole.changes)
        for (const CellChange change : changes)
            groups.join(changes.front().cell, change.cell);

    std::vector<Equations> parts;
    std::vector<int> partOfLeader(places, -1);
    std::vector<int> placeInPart(places);
    for (int place = 0; place < places; ++place) {
        int &part = partOfLeader[groups.leader(place)];
        const bool isReal = place < size.cellCount() && !puzzle.board.isHole(size.cellAt(place));
        if (part < 0 && isReal) {
            part = static_cast<int>(parts.size());
            parts.push_back({.states = puzzle.states(), .smallestMove = places * maxStates});
        }
        if (isReal)
            parts[part].cells.push_back(size.cellAt(place));
        if (part >= 0)
            placeInPart[place] = parts[part].cellCount++;
    }

    for (std::size_t move = 0; move < whole.changes.size(); ++move) {
        Equations &part = parts[partOfLeader[groups.leader(whole.changes[move].front().cell)]];
        for (CellChange &change : part.changes.emplace_back(std::move(whole.changes[move])))
            change.cell = placeInPart[change.cell];
        if (move < whole.moves.size()) {
            part.moves.push_back(whole.moves[move]);
            part.places.push_back(puzzle.layout().spotOf(whole.moves[move]).cell);
            part.smallestMove = std::min(part.smallestMove, whole.moveSizes[move]);
            part.largestMove = std::max(part.largestMove, whole.moveSizes[move]);
        }
    }
    return parts;
}

} // namespace flipwise::linear
