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

    // The shortest of 2^nullity solutions lies about this far below the average.
    const int spread = squareRoot((cells - uncovered) * nullity / 3);
    const int typical = cells / 2 - spread;
    const int most = nullity == 0 ? cells : std::max(1, typical);
    return {ParRange{std::clamp(cells / 3, 1, most), most}, ceiling, solves};
}

Reach trioReach(Size size)
{
    const int cells = size.cellCount();
    const int ceiling = std::min(mostSweepMoves(size), mostSweepMoves(size.transposed()));
    const int width = std::min(size.rows, size.columns);
    const int solves = width > maxTrioWidth ? 0 : solvesFor(cells * (100 + (std::int64_t{1} << width) / 2));
    if (solves < fewestTrioSolves)
        return {.ceiling = ceiling};
    const int most = cells / 4;
    return {ParRange{std::clamp(cells / 6 + 1, 1, most), most}, ceiling, solves};
}

} // namespace

Reach reachOf(Rule rule, Size size)
{
    return rule == Rule::Plus ? plusReach(size) : trioReach(size);
}

} // namespace flipwise
