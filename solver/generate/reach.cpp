#include "solver/generate/reach.h"

#include "solver/linear/frontier.h"
#include "solver/linear/linear_solver.h"
#include "solver/methods/method.h"
#include "solver/plus/plus_system.h"

#include <algorithm>

namespace flipwise {

namespace {

// Work is counted in rough nanoseconds, from the rules and size alone. A clock would let a fast machine find
// a puzzle that a slow one does not.
constexpr std::int64_t allWork = 2'500'000'000;
constexpr std::int64_t workOfAnySolve = 20'000;

constexpr int maxNullity = 40;
constexpr int maxTrioWidth = 20;
/// A Trio scramble has shortcuts, so it takes a climb to reach even a modest par.
constexpr int fewestTrioSolves = 24;

int solvesFor(std::int64_t workOfSolve)
{
    return static_cast<int>(allWork / (workOfAnySolve + workOfSolve));
}

int squareRoot(int number)
{
    int root = 0;
    while ((root + 1) * (root + 1) <= number)
        ++root;
    return root;
}

Reach plusReach(Size size)
{
    const plus::System system(size);
    const int cells = size.cellCount();
    const int nullity = system.nullity();
    if (nullity > maxNullity)
        return {.ceiling = cells - nullity};

    // A cell that some quiet pattern covers is tapped in exactly half of all solutions, and the shortest is
    // no longer than their average.
    const auto uncovered =
        static_cast<int>(std::ranges::count(plus::coversOf(size, system.quietTopRows()), 0));
    const int ceiling = uncovered + (cells - uncovered) / 2;
    const int solves = solvesFor(std::int64_t{100} * cells + (std::int64_t{300} << (nullity / 2)));

    // Of many solutions, the shortest lies about `spread` below their average. A long climb regains a part of
    // that, and a short one cannot even lift the average above that of a random board.
    const int spread = squareRoot((cells - uncovered) * std::max(nullity - 2, 0) / 3);
    const int average = nullity == 0 || solves >= cells ? ceiling : cells / 2;
    const int most = average - (solves >= 100 * cells ? spread * 3 / 4 : spread * 9 / 8);
    return {ParRange{std::clamp(cells / 3, 1, most), most}, ceiling, solves};
}

/// In moves for each hundred cells. A random board needs about 22, and a full one 33.
int trioParInReach(int cells, int solves)
{
    if (solves >= 1000 * cells)
        return 34;
    if (solves >= 30 * cells)
        return 30;
    return solves >= cells ? 25 : 20;
}

Reach trioReach(Size size)
{
    const int cells = size.cellCount();
    const int ceiling = std::min(mostSweepMoves(size), mostSweepMoves(size.transposed()));
    const int width = size.shorterSide();
    const int solves = width > maxTrioWidth ? 0 : solvesFor(cells * (100 + (std::int64_t{1} << width) / 8));
    if (solves < fewestTrioSolves)
        return {.ceiling = ceiling};
    const int most = (cells * trioParInReach(cells, solves) + 99) / 100;
    return {ParRange{std::min(cells / 6 + 2, most), most}, ceiling, solves};
}

/// Of trying all solutions of one part, or of sweeping it, whichever is less.
std::int64_t proofWork(const linear::Equations &equations, linear::Bits solutions)
{
    const auto count = [](linear::Bits bits) {
        constexpr int mostBits = 40;
        return std::int64_t{1} << std::min(bits / linear::oneBit, mostBits);
    };
    const std::int64_t tryingAll = count(solutions) / 3;
    if (solutions <= 16 * linear::oneBit || equations.hasHelpers())
        return tryingAll;
    const int moves = equations.moveCount();
    const auto frontier = linear::Frontier::over(equations, linear::indexesBelow(moves),
                                                 {equations.cellCount, equations.states});
    if (!frontier)
        return tryingAll;
    const std::int64_t sweeping = moves * count(frontier->width * linear::bitsOf(equations.states)) / 2;
    return std::min(tryingAll, sweeping);
}

Reach memberReach(const Puzzle &blank, const linear::Solver &solver)
{
    const int states = blank.states();
    const auto cells = static_cast<int>(blank.board.cells().size());
    const bool isSame = blank.goal == Goal::Same;
    std::int64_t work = 0;
    int ceiling = 0;
    int most = 0;
    for (const linear::System &part : solver.parts()) {
        const linear::Equations &equations = part.equations();
        const std::vector<int> orders = part.quietOrders();
        const int moves = equations.moveCount();
        if (moves == 0 || (isSame && equations.smallestMove == cells))
            continue;
        // Each quiet pattern of full order can take one more move out of a plan.
        const int rank = moves - static_cast<int>(std::ranges::count(orders, states));
        ceiling += rank * (states - 1);

        linear::Bits solutions = 0;
        for (const int order : orders)
            solutions += linear::bitsOf(order);
        work += proofWork(equations, solutions) + 1000 * std::ssize(equations.changes);

        // A random board needs about this many: fewer as the solutions multiply, but enough to reach its
        // cells.
        const std::int64_t free = moves - std::ssize(orders);
        const auto usual =
            std::max(free * free * 2 / moves, free * 5 / 2 / equations.largestMove) * (states - 1) / 5;
        most += orders.empty() && !isSame ? moves * (states - 1) : static_cast<int>(usual);
    }
    const int solves = solvesFor(work * (isSame ? states : 1));
    if (ceiling == 0 || solves == 0)
        return {.ceiling = ceiling};
    most = std::max(1, isSame ? most * 3 / 4 : most);
    return {ParRange{std::clamp((cells * states + 5) / 6, 1, most), most}, ceiling, solves};
}

/// The cells of all moves together, or more.
std::size_t changeCount(const Puzzle &blank)
{
    std::size_t count = blank.rules.hasShape() ? blank.rules.shape.size().cellCount() : 12;
    count *= blank.size().cellCount();
    for (const auto &[tap, cells] : *blank.rules.links)
        count += cells.size();
    return count;
}

} // namespace

Reach reachOf(const Puzzle &blank)
{
    constexpr std::size_t mostChangesAtOnce = 20'000;
    if (blank.isPlain() || changeCount(blank) <= mostChangesAtOnce)
        return fullReachOf(blank, {});
    const auto movesACell = static_cast<int>(blank.layout().turns().size());
    return {.ceiling = blank.size().cellCount() * movesACell * (blank.states() - 1)};
}

Reach fullReachOf(const Puzzle &blank, const std::stop_token &stop)
{
    if (!blank.isPlain()) {
        const linear::Solver solver(blank, stop);
        return stop.stop_requested() ? Reach() : memberReach(blank, solver);
    }
    Reach reach = blank.rule() == Rule::Plus ? plusReach(blank.size()) : trioReach(blank.size());
    if (blank.goal != Goal::Same)
        return reach;

    // The nearer of two targets counts, and each takes a solve.
    reach.solves /= 2;
    if (blank.size().cellCount() <= 2)
        return {};
    if (reach.pars) {
        const int most = std::max(1, std::min(reach.pars->most * 2 / 3, reach.pars->usual));
        reach.pars = ParRange{most, most};
    }
    return reach;
}

} // namespace flipwise
