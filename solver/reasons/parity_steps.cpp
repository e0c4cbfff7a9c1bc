#include "solver/reasons/finders.h"

#include <algorithm>

namespace flipwise::reasons {

namespace {

/// Beyond this, the pairs of a cell's neighbours are too many to try.
constexpr std::size_t mostNeighbours = 48;

/// The other cells of the open moves over this one.
std::vector<int> neighboursOf(const Knowledge &known, int cell)
{
    std::vector<int> cells;
    cells.reserve(mostNeighbours);
    for (const int move : known.table().movesOver(cell)) {
        if (known.isOpen(move))
            cells.insert(cells.end(), known.table().cellsOf(move).begin(), known.table().cellsOf(move).end());
    }
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    std::erase(cells, cell);
    return cells;
}

void addIfSole(const Knowledge &known, std::initializer_list<int> cells, Chain &found)
{
    std::uint64_t hash = 0;
    bool isOdd = false;
    for (const int cell : cells) {
        hash ^= known.hash(cell);
        isOdd = isOdd != known.isWrong(cell);
    }
    if (const std::optional<int> move = known.soleMove(hash)) {
        found.push_back({.why = Why::Parity, .plays = isOdd, .moves = {*move}, .cells = cells});
        std::ranges::sort(found.back().cells);
    }
}

} // namespace

void findLastMove(const Knowledge &known, int cell, Chain &found)
{
    if (known.openOver(cell) == 1)
        addIfSole(known, {cell}, found);
}

void findPairs(const Knowledge &known, int cell, Chain &found)
{
    // This is the cell with the extra move, and the other lies in all the rest of its moves.
    if (known.openOver(cell) < 2)
        return;
    // So it lies in one of any two of them.
    int looked = 0;
    for (const int move : known.table().movesOver(cell)) {
        if (!known.isOpen(move))
            continue;
        for (const int other : known.table().cellsOf(move)) {
            if (known.openOver(other) == known.openOver(cell) - 1)
                addIfSole(known, {cell, other}, found);
        }
        if (++looked == 2)
            break;
    }
}

void findTriples(const Knowledge &known, int cell, Chain &found)
{
    if (known.openOver(cell) > static_cast<int>(mostNeighbours))
        return;
    const std::vector<int> neighbours = neighboursOf(known, cell);
    if (neighbours.size() > mostNeighbours)
        return;
    for (std::size_t second = 1; second < neighbours.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first)
            addIfSole(known, {cell, neighbours[first], neighbours[second]}, found);
    }
}

} // namespace flipwise::reasons
