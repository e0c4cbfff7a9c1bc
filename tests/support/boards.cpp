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
    return drawBoard(size, [&](Cell) { return random.below(100) < percentLit; });
}

Puzzle scrambledPuzzle(Rule rule, Goal goal, Size size, Random &random, int percentPlayed)
{
    Puzzle puzzle{{rule}, goal, Board(size, goal == Goal::On)};
    for (const Move move : Puzzle{{rule}, Goal::Off, Board(size)}.moves()) {
        if (random.below(100) < percentPlayed)
            puzzle.apply(move);
    }
    return puzzle;
}

bool solves(const Puzzle &puzzle, std::span<const Move> moves)
{
    return std::ranges::all_of(moves, [&](Move move) { return puzzle.isLegal(move); })
           && puzzle.after(moves).isSolved();
}

bool refutes(const Puzzle &puzzle, const Witness &witness)
{
    const auto refutesTarget = [&](const Board &target, const Board &weights) {
        const auto isBalanced = [&](Move move) {
            int sum = 0;
            for (const auto [cell, step] : puzzle.flipsOf(move))
                sum += step * weights.state(cell);
            return sum % puzzle.states() == 0;
        };
        int missing = 0;
        for (const Cell cell : puzzle.board.cells())
            missing += weights.state(cell) * (target.state(cell) - puzzle.board.state(cell));
        return missing % puzzle.states() != 0 && std::ranges::all_of(puzzle.moves(), isBalanced);
    };
    return std::ranges::equal(puzzle.targets(), witness.weights, refutesTarget);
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

std::vector<unsigned> patternsToTry(Size size)
{
    const unsigned step = size.cellCount() <= 14 || size == Size{4, 4} ? 1 : 7;
    std::vector<unsigned> patterns;
    for (unsigned pattern = 0; pattern < 1U << size.cellCount(); pattern += step)
        patterns.push_back(pattern);
    return patterns;
}

} // namespace flipwise::test
