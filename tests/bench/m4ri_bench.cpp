#include "tests/bench/measures.h"
#include "tests/support/boards.h"

#include <m4ri/m4ri.h>

#include <memory>

namespace flipwise::bench {

namespace {

using Matrix = std::unique_ptr<mzd_t, decltype(&mzd_free)>;

/// One equation a cell and one unknown a tap, with the wrong cells as a last column.
Matrix fullSystem(const Puzzle &puzzle)
{
    const Size size = puzzle.size();
    Matrix matrix(mzd_init(size.cellCount(), size.cellCount() + 1), &mzd_free);
    for (const Move move : Puzzle{{Rule::Plus}, Goal::Off, Board(size)}.moves()) {
        const int index = size.indexOf(move.cell);
        for (const Cell cell : Puzzle{{Rule::Plus}, Goal::Off, Board(size)}.changedBy(move))
            mzd_write_bit(matrix.get(), size.indexOf(cell), index, 1);
        mzd_write_bit(matrix.get(), index, size.cellCount(), puzzle.isWrong(move.cell));
    }
    return matrix;
}

/// The same board as "Plus/100x100". Only the elimination is timed, not writing the system down.
void eliminate(benchmark::State &state)
{
    Random random(1);
    const Puzzle puzzle = test::scrambledPuzzle(Rule::Plus, Goal::On, {100, 100}, random);
    const int cells = puzzle.size().cellCount();
    Matrix matrix(nullptr, &mzd_free);
    while (state.KeepRunning()) {
        state.PauseTiming();
        matrix = fullSystem(puzzle);
        state.ResumeTiming();
        mzd_echelonize(matrix.get(), 1);
    }

    Plan plan;
    for (int index = 0; index < cells; ++index) {
        if (mzd_read_bit(matrix.get(), index, cells) != 0)
            plan.push_back({puzzle.size().cellAt(index)});
    }
    if (!test::solves(puzzle, plan))
        state.SkipWithError("no valid plan");
}

[[maybe_unused]] const auto *const registered = add("Plus/100x100/vs:M4RI", eliminate);

} // namespace

} // namespace flipwise::bench
