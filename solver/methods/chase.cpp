#include "solver/methods/recorder.h"

namespace flipwise::methods {

namespace {

/// Clears every row but the last.
std::optional<GaveUp> chaseDown(Recorder &recorder, const Budget &budget)
{
    for (int row = 0; row + 1 < recorder.size().rows; ++row) {
        if (const auto gaveUp = recorder.overrun(budget))
            return gaveUp;
        for (int column = 0; column < recorder.size().columns; ++column) {
            if (recorder.isWrong({row, column}))
                recorder.play(Spot{{row + 1, column}}, reason::TapBelow{}, {{row, column}});
        }
    }
    return std::nullopt;
}

std::vector<Cell> cellsInRow(int row, const std::vector<int> &columns)
{
    std::vector<Cell> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), [row](int column) { return Cell{row, column}; });
    return cells;
}

/// Reads the last row, and taps the top cells that the table gives for it.
void fixTopRow(Recorder &recorder, ChaseTable &table)
{
    const int lastRow = recorder.size().rows - 1;
    std::vector<int> wrongColumns;
    for (int column = 0; column < recorder.size().columns; ++column) {
        if (recorder.isWrong({lastRow, column}))
            wrongColumns.push_back(column);
    }
    recorder.begin({Phase::Kind::ReadLastRow});
    recorder.look(reason::ReadLastRow{}, cellsInRow(lastRow, wrongColumns));
    if (wrongColumns.empty())
        return;

    const std::vector<Cell> taps = cellsInRow(0, table.lookUp(wrongColumns));
    recorder.look(reason::LookUp{}, taps);
    recorder.begin({Phase::Kind::FixTopRow});
    for (const Cell cell : taps)
        recorder.play(Spot{cell}, reason::TapTop{}, {cell});
}

} // namespace

MethodResult chase(const Puzzle &puzzle, const Budget &budget)
{
    // Two chases tap half of the cells each, give or take.
    Recorder recorder(puzzle, Method::Chase, puzzle.size().cellCount() * 5 / 4);
    ChaseTable table = ChaseTable::forSize(puzzle.size());
    if (!puzzle.isSolved()) {
        recorder.begin({Phase::Kind::ChaseDown});
        if (const auto gaveUp = chaseDown(recorder, budget))
            return tl::unexpected(*gaveUp);
        fixTopRow(recorder, table);
        recorder.begin({Phase::Kind::ChaseAgain});
        if (const auto gaveUp = chaseDown(recorder, budget))
            return tl::unexpected(*gaveUp);
    }
    Walkthrough walkthrough = std::move(recorder).finish();
    walkthrough.chaseTable = std::move(table);
    return walkthrough;
}

} // namespace flipwise::methods
