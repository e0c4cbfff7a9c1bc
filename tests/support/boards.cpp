#include "tests/support/boards.h"

#include <algorithm>

namespace flipwise::test {

namespace {

std::vector<unsigned> moveMasks(Rule rule, Size size)
{
    const auto bit = [size](int row, int column) {
        return size.contains({row, column}) ? 1U << (row * size.columns + column) : 0U;
    };
    std::vector<unsigned> masks;
    for (int r = 0; r < size.rows; ++r) {
        for (int c = 0; c < size.columns; ++c) {
            if (rule == Rule::Plus) {
                masks.push_back(bit(r, c) | bit(r - 1, c) | bit(r + 1, c) | bit(r, c - 1) | bit(r, c + 1));
            } else if (r > 0 && c > 0) {
                const std::array square{bit(r, c), bit(r - 1, c), bit(r, c - 1), bit(r - 1, c - 1)};
                for (const unsigned spared : square)
                    masks.push_back(square[0] ^ square[1] ^ square[2] ^ square[3] ^ spared);
            }
        }
    }
    return masks;
}

} // namespace

Board randomBoard(Size size, Random &random, int percentLit)
{
    Board board(size);
    for (int index = 0; index < size.cellCount(); ++index)
        board.setLit(size.cellAt(index), random.below(100) < percentLit);
    return board;
}

Puzzle scrambledPuzzle(Rule rule, Goal goal, Size size, Random &random, int percentPlayed)
{
    Puzzle puzzle{rule, goal, Board(size, goal == Goal::On)};
    for (const Move move : allMoves(rule, size)) {
        if (random.below(100) < percentPlayed)
            puzzle.apply(move);
    }
    return puzzle;
}

bool solves(const Puzzle &puzzle, std::span<const Move> moves)
{
    return std::ranges::all_of(moves, [&](Move move) { return isLegal(puzzle.rule, puzzle.size(), move); })
           && puzzle.after(moves).isSolved();
}

bool refutes(const Puzzle &puzzle, const Witness &witness)
{
    Board marked(puzzle.size());
    for (const Cell cell : witness.cells)
        marked.setLit(cell, true);
    const auto flipsEvenly = [&](Move move) {
        const FlippedCells cells = flippedCells(puzzle.rule, puzzle.size(), move);
        return std::ranges::count_if(cells, [&](Cell cell) { return marked.isLit(cell); }) % 2 == 0;
    };
    return std::ranges::all_of(allMoves(puzzle.rule, puzzle.size()), flipsEvenly)
           && std::ranges::count_if(marked.litCells(), [&](Cell cell) { return puzzle.isWrong(cell); }) % 2
                  == 1;
}

Board boardFromBits(Size size, unsigned pattern)
{
    Board board(size);
    for (int index = 0; index < size.cellCount(); ++index)
        board.setLit(size.cellAt(index), ((pattern >> index) & 1U) != 0);
    return board;
}

std::vector<int> bruteForceMinima(Rule rule, Size size)
{
    const std::vector<unsigned> masks = moveMasks(rule, size);
    std::vector<int> minima(std::size_t{1} << size.cellCount(), -1);
    minima[0] = 0;
    std::vector<unsigned> queue{0};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const unsigned pattern = queue[head];
        for (const unsigned mask : masks) {
            if (minima[pattern ^ mask] < 0) {
                minima[pattern ^ mask] = minima[pattern] + 1;
                queue.push_back(pattern ^ mask);
            }
        }
    }
    return minima;
}

} // namespace flipwise::test
