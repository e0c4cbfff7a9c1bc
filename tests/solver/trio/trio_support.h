#pragma once

#include "solver/trio/profile.h"
#include "tests/support/boards.h"

namespace flipwise::test {

inline Budget untimed(int threads = 1)
{
    return Budget({.time = std::nullopt, .threads = threads}, {});
}

inline Budget spent()
{
    return Budget({.time = std::chrono::milliseconds(0)}, {});
}

inline Puzzle trioPuzzle(Board wrong)
{
    return {{Rule::Trio}, Goal::Off, std::move(wrong)};
}

inline Puzzle randomTrio(Size size)
{
    Random random(1);
    return trioPuzzle(randomBoard(size, random));
}

/// A random board, which may be unsolvable.
inline Puzzle withObstacles(Size size, Random &random, int percentHoles, int percentLocked)
{
    Puzzle puzzle = trioPuzzle(randomBoard(size, random));
    for (const Cell cell : puzzle.board.cells()) {
        if (cell != Cell{} && random.below(100) < percentHoles)
            puzzle.board.setState(cell, Board::hole);
        else if (random.below(100) < percentLocked)
            puzzle.rules.locked.insert(cell);
    }
    return puzzle;
}

/// By the profile programme alone, which other tests hold against brute force and a plain version.
inline int exactMinimum(const trio::Field &field)
{
    return trio::shortestPlan(field, untimed())->moveCount();
}

} // namespace flipwise::test
