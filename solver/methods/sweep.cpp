#include "solver/methods/recorder.h"

namespace flipwise::methods {

namespace {

constexpr int stepsThatLook = 3;

std::vector<Cell> cellsOfBlock(Cell corner, Size size)
{
    std::vector<Cell> cells = Board(size, true).litCells();
    for (Cell &cell : cells)
        cell = {corner.row + cell.row, corner.column + cell.column};
    return cells;
}

/// Disturbs only the row below.
void clearRow(int row, Recorder &recorder)
{
    const int lastColumn = recorder.size().columns - 1;
    for (int column = 0; column <= lastColumn; ++column) {
        const Cell cell{row, column};
        const Cell next{row, column + 1};
        if (!recorder.isWrong(cell))
            continue;
        if (column < lastColumn && recorder.isWrong(next))
            recorder.play({cell, Turn::DownRight}, reason::PairInRow{}, {cell, next});
        else
            recorder.play({{row + 1, column}, turnTowards(false, column < lastColumn)}, reason::TapBelow{},
                          {cell});
    }
}

/// Clears a column of the last two rows, and disturbs only the column to its right.
void clearColumn(int column, Recorder &recorder)
{
    const Cell upper{recorder.size().rows - 2, column};
    const Cell lower{upper.row + 1, column};
    if (recorder.isWrong(upper) && recorder.isWrong(lower))
        recorder.play({upper, Turn::DownRight}, reason::PairInColumn{}, {upper, lower});
    else if (recorder.isWrong(upper))
        recorder.play({{upper.row, column + 1}, Turn::DownLeft}, reason::TapBeside{}, {upper});
    else if (recorder.isWrong(lower))
        recorder.play({{lower.row, column + 1}, Turn::UpLeft}, reason::TapBeside{}, {lower});
}

/// The count of wrong cells runs 4, 1, 2, 3, 0, which is the shortest way from each.
void finishLastSquare(Recorder &recorder)
{
    const int top = recorder.size().rows - 2;
    const int left = recorder.size().columns - 2;
    const std::vector<Cell> square = cellsOfBlock({top, left}, {2, 2});
    const auto isWrong = [&](Cell cell) { return recorder.isWrong(cell); };
    const auto countWrong = [&] { return static_cast<int>(std::ranges::count_if(square, isWrong)); };

    recorder.look(reason::ReadLastSquare{countWrong()}, square);
    while (const int wrong = countWrong()) {
        const auto spared = std::ranges::find(square, wrong % 2 == 0, isWrong);
        const Cell elbow = square.rbegin()[spared - square.begin()];
        recorder.play({elbow, turnTowards(elbow.row == top, elbow.column == left)}, reason::LeaveOut{wrong},
                      {*spared});
    }
}

} // namespace

MethodResult sweep(const Puzzle &puzzle, const Budget &budget)
{
    const Size size = puzzle.size();
    Recorder recorder(puzzle, Method::Sweep, mostSweepMoves(size) + stepsThatLook);
    if (puzzle.isSolved())
        return std::move(recorder).finish();

    recorder.begin({Phase::Kind::ClearRows});
    if (size.rows > 2)
        recorder.look(reason::StartRows{}, cellsOfBlock({0, 0}, {1, size.columns}));
    for (int row = 0; row < size.rows - 2; ++row) {
        if (const auto gaveUp = recorder.overrun(budget))
            return tl::unexpected(*gaveUp);
        clearRow(row, recorder);
    }
    recorder.begin({Phase::Kind::ClearColumns});
    if (size.columns > 2)
        recorder.look(reason::StartColumns{}, cellsOfBlock({size.rows - 2, 0}, {2, 1}));
    for (int column = 0; column < size.columns - 2; ++column)
        clearColumn(column, recorder);
    recorder.begin({Phase::Kind::LastSquare});
    finishLastSquare(recorder);
    return std::move(recorder).finish();
}

} // namespace flipwise::methods
