#include "solver/methods/recorder.h"

#include <bit>
#include <numeric>

namespace flipwise::methods {

namespace {

/// A board's lit cells, or those that a move flips: bit i is cell i in reading order, without the holes.
using Pattern = std::uint32_t;

/// A bit for every pattern, so that one move is tried on 64 boards at a time.
using BoardSet = std::vector<std::uint64_t>;

Pattern patternOf(const std::vector<Cell> &cells, const std::vector<Cell> &allCells)
{
    Pattern pattern = 0;
    for (const Cell cell : cells)
        pattern |= Pattern{1} << (std::ranges::lower_bound(allCells, cell) - allCells.begin());
    return pattern;
}

bool contains(const BoardSet &boards, Pattern board)
{
    return ((boards[board / 64] >> (board % 64)) & 1U) != 0;
}

int countOf(const BoardSet &boards)
{
    return std::transform_reduce(boards.begin(), boards.end(), 0, std::plus(),
                                 [](std::uint64_t word) { return std::popcount(word); });
}

/// Moves each bit i of the word to i ^ offset, for an offset below 64.
std::uint64_t xorPositions(std::uint64_t word, Pattern offset)
{
    static constexpr std::array<std::uint64_t, 6> lowHalves{0x5555555555555555, 0x3333333333333333,
                                                            0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                            0x0000ffff0000ffff, 0x00000000ffffffff};
    for (; offset != 0; offset &= offset - 1) {
        const int stage = std::countr_zero(offset);
        const int width = 1 << stage;
        word = ((word & lowHalves[stage]) << width) | ((word >> width) & lowHalves[stage]);
    }
    return word;
}

/// Adds to `next` the boards that the move leads to from `layer`, unless they have been seen.
void expand(const BoardSet &layer, Pattern move, const BoardSet &seen, BoardSet &next)
{
    for (std::size_t from = 0; from < layer.size(); ++from) {
        const std::size_t to = from ^ (move / 64);
        if (layer[from] != 0)
            next[to] |= xorPositions(layer[from], move % 64) & ~seen[to];
    }
}

/// The boards at each distance from the start, up to the goal's.
struct Layers
{
    std::vector<BoardSet> boards;
    std::vector<int> counts;
    /// The goal that the last layer holds.
    Pattern goal = 0;
};

tl::expected<Layers, GaveUp> searchFrom(Pattern start, const std::vector<Pattern> &goals,
                                        const std::vector<Pattern> &moves, int cellCount,
                                        const Budget &budget)
{
    BoardSet seen(((std::size_t{1} << cellCount) + 63) / 64);
    seen[start / 64] = std::uint64_t{1} << (start % 64);
    Layers layers{{seen}, {1}};
    const auto isSeen = [&](Pattern goal) { return contains(seen, goal); };
    while (std::ranges::none_of(goals, isSeen)) {
        const std::size_t bytes = (layers.boards.size() + 2) * std::span(seen).size_bytes();
        BoardSet next(seen.size());
        for (const Pattern move : moves) {
            if (const auto gaveUp = overrun(budget, bytes, layers.counts))
                return tl::unexpected(*gaveUp);
            expand(layers.boards.back(), move, seen, next);
        }
        std::ranges::transform(seen, next, seen.begin(), std::bit_or());
        layers.counts.push_back(countOf(next));
        layers.boards.push_back(std::move(next));
    }
    layers.goal = *std::ranges::find_if(goals, isSeen);
    return layers;
}

/// Indices into `moves`. With two states, moves undo themselves, so each step back from the goal is a move
/// into the layer before.
std::vector<std::size_t> pathThrough(const Layers &layers, const std::vector<Pattern> &moves)
{
    std::vector<std::size_t> path(layers.boards.size() - 1);
    Pattern board = layers.goal;
    for (std::size_t distance = path.size(); distance-- > 0;) {
        // The last that fits, so that the path comes out in reading order.
        std::size_t move = moves.size() - 1;
        while (!contains(layers.boards[distance], board ^ moves[move]))
            --move;
        path[distance] = move;
        board ^= moves[move];
    }
    return path;
}

} // namespace

MethodResult bfs(const Puzzle &puzzle, const Budget &budget)
{
    const std::vector<Cell> cells = puzzle.board.cells();
    const std::vector<Move> moves = puzzle.moves();
    std::vector<Pattern> patterns(moves.size());
    std::ranges::transform(moves, patterns.begin(),
                           [&](Move move) { return patternOf(puzzle.changedBy(move), cells); });
    const std::vector<Board> targets = puzzle.targets();
    std::vector<Pattern> goals(targets.size());
    std::ranges::transform(targets, goals.begin(),
                           [&](const Board &board) { return patternOf(board.litCells(), cells); });

    auto layers = searchFrom(patternOf(puzzle.board.litCells(), cells), goals, patterns,
                             static_cast<int>(cells.size()), budget);
    if (!layers)
        return tl::unexpected(layers.error());

    Recorder recorder(puzzle.aimedAt(targets[std::ranges::find(goals, layers->goal) - goals.begin()]),
                      Method::Bfs);
    recorder.begin({Phase::Kind::FoundPath});
    int distance = 0;
    for (const std::size_t index : pathThrough(*layers, patterns)) {
        ++distance;
        recorder.play(moves[index], reason::NextLayer{distance, layers->counts[distance]},
                      puzzle.changedBy(moves[index]));
    }
    return std::move(recorder).finishSearch(std::move(layers->counts));
}

} // namespace flipwise::methods
