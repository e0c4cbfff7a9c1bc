#pragma once

#include "tests/bench/measures.h"
#include "tests/support/boards.h"

namespace flipwise::bench {

/// Times a peer's elimination of the full system: an equation for each cell and an unknown for each move,
/// with the missing advances as a last column. Writing it down does not count, and the peer looks for no
/// shortest plan.
template <typename Matrix>
void measureElimination(benchmark::State &state, const Puzzle &puzzle)
{
    const Size size = puzzle.size();
    const std::vector<Move> moves = puzzle.moves();
    const auto unknowns = static_cast<int>(moves.size());
    std::optional<Matrix> matrix;
    int rank = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        matrix.emplace(size.cellCount(), unknowns + 1, puzzle.states());
        for (int move = 0; move < unknowns; ++move)
            for (const Cell cell : puzzle.changedBy(moves[move]))
                matrix->set(size.indexOf(cell), move, 1);
        for (const Cell cell : puzzle.board.cells())
            matrix->set(size.indexOf(cell), unknowns, puzzle.missing(cell));
        state.ResumeTiming();
        rank = matrix->eliminate();
    }

    Plan plan;
    for (int row = 0, move = 0; row < rank; ++row) {
        while (matrix->at(row, move) == 0)
            ++move;
        plan.insert(plan.end(), matrix->at(row, unknowns), moves.at(move));
    }
    if (!test::solves(puzzle, plan))
        state.SkipWithError("no valid plan");
}

} // namespace flipwise::bench
