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
    const std::vector<Cell> cells = weights.litCells();
    Marks marks = cellMarks(cells);
    if (std::ranges::any_of(cells, [&](Cell cell) { return weights.state(cell) > 1; })) {
        for (Mark &mark : marks)
            mark.number = weights.state(std::get<Cell>(mark.on));
    }
    return marks;
}

Marks &operator+=(Marks &marks, const Marks &more)
{
    marks.insert(marks.end(), more.begin(), more.end());
    return marks;
}

} // namespace flipwise
