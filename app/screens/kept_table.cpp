#include "app/screens/kept_table.h"

#include "app/lessons/lessons.h"
#include "app/screens/walkthrough_view.h"
#include "app/wording/puzzle_wording.h"

namespace flipwise {

bool KeptTable::isFound(const Records &records)
{
    return records.lessons.contains(Lessons::tableId.toString());
}

ChaseTable KeptTable::markedFor(const Puzzle &position)
{
    ChaseTable table = ChaseTable::forSize(Lessons::tableSize);
    const std::vector<Cell> wrong = position.wrongCells().litCells();
    if (position.size() == Lessons::tableSize && !wrong.empty()
        && wrong.front().row == Lessons::tableSize.rows - 1) {
        std::vector<int> columns;
        std::ranges::transform(wrong, std::back_inserter(columns), &Cell::column);
        table.lookUp(columns);
    }
    return table;
}

void KeptTable::present(const Session &session)
{
    const Puzzle &position = session.game().position();
    const bool fits = position.size() == Lessons::tableSize && position.rule() == Rule::Plus
                      && position.isPlain() && position.goal != Goal::Same && !position.isSolved();
    std::vector<TableLine> lines;
    if (fits && session.settings().showsTable() && isFound(session.records()))
        lines = tableLines(markedFor(position), position.targets().front());
    m_hasMarkedLine = std::ranges::any_of(lines, &TableLine::stressed);
    setLines(PuzzleWording::sizeName(Lessons::tableSize), std::move(lines));
}

} // namespace flipwise
