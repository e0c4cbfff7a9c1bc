#include "solver/generate/reach.h"

#include "solver/methods/method.h"
#include "solver/plus/plus_system.h"

#include <algorithm>

namespace flipwise {

namespace {

// Work is counted in rough nanoseconds, from the size alone. A clock would let a fast machine find a puzzle
// that a slow one does not.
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
    const int width = std::min(size.rows, size.columns);
    const int solves = width > maxTrioWidth ? 0 : solvesFor(cells * (100 + (std::int64_t{1} << width) / 8));
    if (solves < fewestTrioSolves)
        return {.ceiling = ceiling};
    const int most = (cells * trioParInReach(cells, solves) + 99) / 100;
    return {ParRange{std::min(cells / 6 + 2, most), most}, ceiling, solves};
}

} // namespace

Reach reachOf(Rule rule, Size size)
{
    return rule == Rule::Plus ? plusReach(size) : trioReach(size);
}

} // namespace flipwise
