#include "ui/board/mark.h"

#include <algorithm>

namespace flipwise {

Marks cellMarks(std::span<const Cell> cells, Mark::Kind kind)
{
    Marks marks;
    marks.reserve(cells.size());
    for (const Cell cell : cells)
        marks.push_back({kind, cell});
    return marks;
}

Marks letteredMarks(std::span<const Cell> cells)
{
    Marks marks = cellMarks(cells);
    for (char letter = 'A'; letter <= 'Z' && letter - 'A' < std::ssize(marks); ++letter)
        marks[letter - 'A'].letter = letter;
    return marks;
}

Marks moveMarks(std::span<const Move> moves, Mark::Kind kind)
{
    std::vector<Move> sorted(moves.begin(), moves.end());
    std::ranges::sort(sorted);
    Marks marks;
    for (const Move move : sorted) {
        if (!marks.empty() && marks.back().move() == move)
            marks.back().number = std::max(marks.back().number, 1) + 1;
        else
            marks.push_back({kind, move});
    }
    return marks;
}

Marks witnessMarks(const Board &weights)
{
    Marks marks;
    for (const Cell cell : weights.litCells())
        marks.push_back({Mark::Kind::Look, cell, weights.state(cell) > 1 ? weights.state(cell) : 0});
    return marks;
}

Marks &operator+=(Marks &marks, const Marks &more)
{
    marks.insert(marks.end(), more.begin(), more.end());
    return marks;
}

} // namespace flipwise
