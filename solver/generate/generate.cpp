#include "solver/generate/generate.h"

#include "solver/generate/logic.h"
#include "solver/generate/reach.h"
#include "solver/search/random.h"
#include "solver/solve.h"

#include <algorithm>

namespace flipwise {

namespace {

Puzzle solvedPuzzle(Puzzle blank, Random &random)
{
    blank.board = blank.targets()[blank.goal == Goal::Same ? random.below(blank.states()) : 0];
    return blank;
}

/// The moves that spoil a solved board, each as often as a plan can hold it.
std::vector<Move> mixingMoves(const Puzzle &blank)
{
    const std::size_t cells = blank.goal == Goal::Same ? blank.board.cells().size() : 0;
    std::vector<Move> moves;
    for (const Move move : blank.moves()) {
        if (cells == 0 || blank.changedBy(move).size() < cells)
            moves.insert(moves.end(), blank.states() - 1, move);
    }
    return moves;
}

/// Draws `count` of the moves, and leaves them at the front.
std::span<const Move> drawMoves(std::vector<Move> &moves, int count, Random &random)
{
    for (int drawn = 0; drawn < count; ++drawn)
        std::swap(moves[drawn], moves[drawn + random.below(static_cast<int>(moves.size()) - drawn)]);
    return std::span(moves).first(count);
}

/// The board from which these moves lead to the puzzle's.
Puzzle before(Puzzle puzzle, std::span<const Move> moves)
{
    for (const Move move : moves)
        puzzle.takeBack(move);
    return puzzle;
}

bool hasLs(const Puzzle &puzzle)
{
    return puzzle.layout().handle() == Layout::Handle::Quarter;
}

/// A move that stands a fair chance of making the puzzle harder. Of Ls, one that spoils many cells.
Move drawUphillMove(const Puzzle &puzzle, const std::vector<Move> &moves, Random &random)
{
    const auto draw = [&] { return moves[random.below(static_cast<int>(moves.size()))]; };
    const auto fixes = [&](Move move) {
        return std::ranges::count_if(puzzle.changedBy(move),
                                     [&](Cell cell) { return puzzle.missing(cell) == puzzle.states() - 1; });
    };
    Move best = draw();
    for (int rivals = hasLs(puzzle) && puzzle.goal != Goal::Same ? 2 : 0; rivals > 0; --rivals) {
        if (const Move rival = draw(); fixes(rival) < fixes(best))
            best = rival;
    }
    return best;
}

} // namespace

Puzzle blankPuzzle(const Rules &rules, Size size, std::optional<Goal> goal)
{
    return {rules, goal.value_or(usualGoal(rules.rule)), Board(size)};
}

tl::expected<Generated, GenerateError> makePuzzle(const Recipe &recipe, const std::stop_token &stop)
{
    if (recipe.grade > 0)
        return generateLogic(recipe, stop);
    return recipe.par == 0 ? scramble(recipe.blank, recipe.seed) : generate(recipe, stop);
}

Generated nearestPuzzle(Recipe recipe, const std::stop_token &stop)
{
    do {
        if (auto made = makePuzzle(recipe, stop))
            return std::move(*made);
    } while (--recipe.grade > 0);
    return scramble(recipe.blank, recipe.seed);
}

// A climb from below: taking a move back raises the par by one at most, so as many as the par lacks cannot
// overshoot. It asks the solver for the par alone, which is a fact about the board, and never looks at the
// plan.
tl::expected<Generated, GenerateError> generate(const Recipe &recipe, const std::stop_token &stop)
{
    if (recipe.par < 1 || recipe.par > reachOf(recipe.blank).ceiling)
        return tl::unexpected(GenerateError::Impossible);
    const Reach reach = fullReachOf(recipe.blank, stop);
    if (stop.stop_requested())
        return tl::unexpected(GenerateError::Stopped);
    if (!reach.pars)
        return tl::unexpected(GenerateError::OutOfReach);
    std::vector<Move> moves = mixingMoves(recipe.blank);
    if (recipe.par > std::min<std::ptrdiff_t>(reach.ceiling, std::ssize(moves)))
        return tl::unexpected(GenerateError::NotFound);

    Random random(recipe.seed);
    Puzzle best = solvedPuzzle(recipe.blank, random);
    Puzzle candidate = before(best, drawMoves(moves, recipe.par, random));
    int bestPar = 0;
    int stride = recipe.par;
    for (int solves = 0; solves < reach.solves; ++solves) {
        Answer answer = solve(candidate, {.limits = {.time = std::nullopt}, .stop = stop});
        if (stop.stop_requested())
            return tl::unexpected(GenerateError::Stopped);
        if (!answer->isOptimal())
            return tl::unexpected(GenerateError::OutOfReach);
        const int par = answer->count();
        if (par == recipe.par)
            return Generated{std::move(candidate), std::move(*answer)};

        // Equals are taken too, so that two moves at a time can wander off a summit that is too low.
        const bool isTaken = par >= bestPar && par < recipe.par;
        if (isTaken) {
            best = candidate;
            bestPar = par;
        }
        stride = std::clamp(isTaken ? stride * 2 : stride / 2, 1, recipe.par - bestPar);
        candidate = best;
        for (int count = stride > 1 ? stride : 1 + random.below(3); count > 0; --count)
            candidate.takeBack(drawUphillMove(candidate, moves, random));
    }
    return tl::unexpected(GenerateError::NotFound);
}

Generated scramble(const Puzzle &blank, std::uint64_t seed)
{
    Random random(seed);
    const Puzzle solved = solvedPuzzle(blank, random);
    std::vector<Move> moves = mixingMoves(blank);
    if (moves.empty())
        return {solved, {}};

    const auto pool = static_cast<int>(moves.size());
    const int forLs = static_cast<int>(blank.board.cells().size()) * (blank.states() - 1) / 3;
    const int count = std::clamp(hasLs(blank) ? forLs : pool / 2, 1, pool);
    // Where all moves are alike, that many may always cancel out. One move never does.
    constexpr int attempts = 100;
    for (int attempt = 0;; ++attempt) {
        const auto drawn = drawMoves(moves, attempt < attempts ? count : 1, random);
        Puzzle puzzle = before(solved, drawn);
        if (!puzzle.isSolved())
            return {std::move(puzzle), {netPlan({drawn.begin(), drawn.end()}, blank.states()), 1}};
    }
}

} // namespace flipwise
