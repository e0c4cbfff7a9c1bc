#include "solver/generate/generate.h"

#include "solver/generate/reach.h"
#include "solver/random.h"
#include "solver/solve.h"

#include <algorithm>

namespace flipwise {

namespace {

Puzzle solvedPuzzle(Rule rule, Goal goal, Size size)
{
    return {{rule}, goal, Board(size, goal == Goal::On)};
}

/// Draws `count` different moves, and leaves them at the front.
std::span<const Move> drawMoves(std::vector<Move> &moves, int count, Random &random)
{
    for (int drawn = 0; drawn < count; ++drawn)
        std::swap(moves[drawn], moves[drawn + random.below(static_cast<int>(moves.size()) - drawn)]);
    return std::span(moves).first(count);
}

/// A move that stands a fair chance of making the puzzle harder. Under Trio, one that spoils many cells.
Move drawUphillMove(const Puzzle &puzzle, const std::vector<Move> &moves, Random &random)
{
    const auto draw = [&] { return moves[random.below(static_cast<int>(moves.size()))]; };
    const auto fixes = [&](Move move) {
        return std::ranges::count_if(puzzle.changedBy(move), [&](Cell cell) { return puzzle.isWrong(cell); });
    };
    Move best = draw();
    for (int rivals = puzzle.rule() == Rule::Trio ? 2 : 0; rivals > 0; --rivals) {
        if (const Move rival = draw(); fixes(rival) < fixes(best))
            best = rival;
    }
    return best;
}

} // namespace

// A climb from below: a move changes the par by one, so as many moves as the par lacks cannot overshoot. It
// asks the solver for the par alone, which is a fact about the board, and never looks at the plan.
tl::expected<Generated, GenerateError> generate(const Recipe &recipe, const std::stop_token &stop)
{
    const Reach reach = reachOf(recipe.rule, recipe.size);
    if (recipe.par < 1 || recipe.par > reach.ceiling)
        return tl::unexpected(GenerateError::Impossible);
    if (!reach.pars)
        return tl::unexpected(GenerateError::OutOfReach);

    Random random(recipe.seed);
    std::vector<Move> moves = Puzzle{{recipe.rule}, Goal::Off, Board(recipe.size)}.moves();
    Puzzle best = solvedPuzzle(recipe.rule, recipe.goal, recipe.size);
    Puzzle candidate = best.after(drawMoves(moves, recipe.par, random));
    int bestPar = 0;
    int stride = recipe.par;
    for (int solves = 0; solves < reach.solves; ++solves) {
        Solution solution = *solve(candidate, {.limits = {.time = std::nullopt}, .stop = stop});
        if (stop.stop_requested())
            return tl::unexpected(GenerateError::Stopped);
        if (!solution.isOptimal())
            return tl::unexpected(GenerateError::OutOfReach);
        const int par = solution.count();
        if (par == recipe.par)
            return Generated{std::move(candidate), std::move(solution)};

        // Equals are taken too, so that two moves at a time can wander off a summit that is too low.
        const bool isTaken = par >= bestPar && par < recipe.par;
        if (isTaken) {
            best = candidate;
            bestPar = par;
        }
        stride = std::clamp(isTaken ? stride * 2 : stride / 2, 1, recipe.par - bestPar);
        candidate = best;
        for (int count = stride > 1 ? stride : 1 + random.below(3); count > 0; --count)
            candidate.apply(drawUphillMove(candidate, moves, random));
    }
    return tl::unexpected(GenerateError::NotFound);
}

Generated scramble(Rule rule, Goal goal, Size size, std::uint64_t seed)
{
    Random random(seed);
    std::vector<Move> moves = Puzzle{{rule}, Goal::Off, Board(size)}.moves();
    const int count = std::max(1, size.cellCount() / (rule == Rule::Plus ? 2 : 3));
    while (true) {
        const auto drawn = drawMoves(moves, count, random);
        Puzzle puzzle = solvedPuzzle(rule, goal, size).after(drawn);
        if (!puzzle.isSolved())
            return {std::move(puzzle), {netPlan({drawn.begin(), drawn.end()}, 2), 1}};
    }
}

} // namespace flipwise
