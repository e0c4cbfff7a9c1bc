#include "app/screens/kept_table.h"

#include "app/game/level_progress.h"
#include "app/lessons/lessons.h"
#include "app/screens/walkthrough_view.h"
#include "app/wording/puzzle_wording.h"
#include "solver/methods/method.h"

namespace flipwise {

namespace {

/// Not where the point is to reason the puzzle out.
bool isForChasing(const Game &game)
{
    const Puzzle &start = game.start();
    if (start.size() != Lessons::tableSize || !appliesTo(Method::Chase, start) || !start.isPlain()
        || start.goal == Goal::Same)
        return false;
    const Level *level = levelOf(game.origin());
    if (!level)
        return game.origin().grade == 0;
    const QString &lesson = LevelCatalog::instance().chapterOf(*level).lesson;
    return lesson == u"table" || lesson == u"quiet";
}

/// Each tap in the top row shows as a wrong cell under it.
Puzzle withoutTopTaps(Puzzle position)
{
    for (int column = 0; column < position.size().columns; ++column) {
        if (position.isWrong({1, column}))
            position.takeBack(position.layout().moveAt({{0, column}}));
    }
    return position;
}

} // namespace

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

void KeptTable::present(const Session &session, bool hasRoom)
{
    const Game &game = session.game();
    std::vector<TableLine> lines;
    const bool isKnown =
        levelOf(game.origin()) || session.records().lessons.contains(Lessons::tableId.toString());
    if (hasRoom && isKnown && isForChasing(game))
        lines = tableLines(markedFor(withoutTopTaps(game.position())), game.start().targets().front());
    if (std::ranges::none_of(lines, &TableLine::stressed))
        lines.clear();
    setLines(PuzzleWording::sizeName(Lessons::tableSize), std::move(lines));
}

} // namespace flipwise
