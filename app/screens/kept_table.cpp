#include "app/screens/kept_table.h"

#include "app/lessons/lessons.h"
#include "app/screens/walkthrough_view.h"
#include "app/wording/puzzle_wording.h"

namespace flipwise {

KeptTable::KeptTable(const Session &session, SidePanel &panel)
{
    setObjectName("keptTable");
    connect(&session, &Session::changed, this, [this, &session, &panel](const Change &change) {
        follow(session);
        if (change.kind == Change::Kind::Moved && isVisible()
            && std::ranges::any_of(markedFor(session.game().position()).entries, &ChaseTable::Entry::used))
            panel.reveal(this);
    });
    // Once it has its place in a panel.
    QTimer::singleShot(0, this, [this, &session] { follow(session); });
}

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

void KeptTable::follow(const Session &session)
{
    const Puzzle &position = session.game().position();
    const bool fits = position.size() == Lessons::tableSize && position.rule() == Rule::Plus
                      && position.isPlain() && position.goal != Goal::Same && !position.isSolved();
    if (fits && session.settings().showsTable() && isFound(session.records()))
        setLines(PuzzleWording::sizeName(position.size()),
                 tableLines(markedFor(position), position.targets().front()));
    else
        hide();
}

} // namespace flipwise
