#include "solver/methods/algorithms.h"
#include "solver/methods/recorder.h"

#include <bit>
#include <numeric>

namespace flipwise::methods {

namespace {

/// A board's wrong cells, or those that a move flips: bit i is cell i in reading order.
using Pattern = std::uint32_t;

/// A bit for every pattern, so that one move is tried on 64 boards at a time.
using BoardSet = std::vector<std::uint64_t>;

constexpr Pattern goal = 0;

Pattern patternOf(const auto &cells, Size size)
{
    Pattern pattern = 0;
    for (const Cell cell : cells)
        pattern |= Pattern{1} << size.indexOf(cell);
    return pattern;
}

bool contains(const BoardSet &boards, Pattern board)
{
    return ((boards[board / 64] >> (board % 64)) & 1U) != 0;
}

int countOf(const BoardSet &boards)
{
    return std::transform_reduce(boards.begin(), boards.end(), 0, std::plus(), std::popcount<std::uint64_t>);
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

    int explored() const { return std::reduce(counts.begin(), counts.end()); }
};

tl::expected<Layers, GaveUp> searchFrom(Pattern start, const std::vector<Pattern> &moves, int cellCount,
                                        const Budget &budget)
{
    BoardSet seen(((std::size_t{1} << cellCount) + 63) / 64);
    seen[start / 64] = std::uint64_t{1} << (start % 64);
    Layers layers{{seen}, {1}};
    while (!contains(seen, goal)) {
        const std::size_t bytes = (layers.boards.size() + 2) * std::span(seen).size_bytes();
        BoardSet next(seen.size());
        for (const Pattern move : moves) {
            if (const auto gaveUp = overrun(budget, bytes, layers.explored()))
                return tl::unexpected(*gaveUp);
            expand(layers.boards.back(), move, seen, next);
        }
        std::ranges::transform(seen, next, seen.begin(), std::bit_or());
        layers.counts.push_back(countOf(next));
        layers.boards.push_back(std::move(next));
    }
    return layers;
}

/// Indices into `moves`. Moves undo themselves, so each step back from the goal is a move into the layer
/// before.
std::vector<std::size_t> pathThrough(const Layers &layers, const std::vector<Pattern> &moves)
{
    std::vector<std::size_t> path(layers.boards.size() - 1);
    Pattern board = goal;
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
    const Size size = puzzle.size();
    Recorder recorder(puzzle, Method::Bfs);
    const std::vector<Move> moves = puzzle.moves();
    std::vector<Pattern> patterns(moves.size());
    std::ranges::transform(moves, patterns.begin(),
                           [&](Move move) { return patternOf(recorder.flippedBy(move), size); });

    const auto layers =
        searchFrom(patternOf(puzzle.wrongCells().litCells(), size), patterns, size.cellCount(), budget);
    if (!layers)
        return tl::unexpected(layers.error());

    recorder.begin({Phase::Kind::FoundPath});
    int distance = 0;
    for (const std::size_t index : pathThrough(*layers, patterns)) {
        const std::vector<Cell> flipped = recorder.flippedBy(moves[index]);
        ++distance;
        recorder.play(moves[index], reason::NextLayer{distance, layers->counts[distance]},
                      {flipped.begin(), flipped.end()});
    }
    Walkthrough walkthrough = std::move(recorder).finish();
    walkthrough.lowerBound = distance;
    walkthrough.boardsExplored = layers->explored();
    return walkthrough;
}

} // namespace flipwise::methods
