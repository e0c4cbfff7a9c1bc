#include "solver/plus/plus_system.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"

namespace flipwise::bench {

namespace {

using namespace std::chrono_literals;

constexpr int densePercent = 50;
constexpr int sparsePercent = 3;

Puzzle scrambled(Size size, int percentTapped = densePercent)
{
    Random random(1);
    return test::scrambledPuzzle(Rule::Plus, Goal::On, size, random, percentTapped);
}

auto *addSolve(const std::string &name, Size size, int percentTapped = densePercent,
               const Limits &limits = {.time = std::nullopt})
{
    return add("Plus/" + name,
               [=](benchmark::State &state) { measureSolve(state, scrambled(size, percentTapped), limits); });
}

/// Proves a dense and a sparse board of every shape of the window whose nullity is in this range.
void everyShape(benchmark::State &state, int leastNullity, int mostNullity)
{
    std::vector<Size> shapes;
    for (int rows = 1; rows <= maxPlayableSide; ++rows) {
        for (int columns = 1; columns <= maxPlayableSide; ++columns) {
            const int nullity = plus::System({rows, columns}).nullity();
            if (nullity >= leastNullity && nullity <= mostNullity)
                shapes.push_back({rows, columns});
        }
    }

    std::chrono::duration<double, std::milli> worst{};
    while (state.KeepRunning()) {
        for (const Size size : shapes) {
            for (const int percentTapped : {densePercent, sparsePercent}) {
                const Puzzle puzzle = scrambled(size, percentTapped);
                const auto start = std::chrono::steady_clock::now();
                const Answer answer = solve(puzzle);
                if (const auto time = std::chrono::steady_clock::now() - start; time > worst) {
                    worst = time;
                    state.SetLabel("worst on " + nameOf(size));
                }
                if (!answer->isOptimal()) {
                    state.SkipWithError("not proved");
                    return;
                }
            }
        }
    }
    state.counters["shapes"] = static_cast<double>(shapes.size());
    state.counters["worstMs"] = worst.count();
}

void addProofsOfPlus()
{
    add("Plus/every-shape/nullity:0-32", [](auto &state) { everyShape(state, 0, 32); })->Iterations(1);
    add("Plus/every-shape/nullity:33-42", [](auto &state) { everyShape(state, 33, 42); })->Iterations(1);
    for (const Size size : {Size{5, 5}, {19, 19}, {39, 39}, {61, 61}, {65, 65}, {47, 95}})
        addSolve(nameOf(size), size);
    for (const Size size : {Size{55, 71}, {63, 95}, {79, 79}, {95, 95}}) {
        addSolve(nameOf(size) + "/first-second", size, densePercent, {.time = 1s})->Iterations(1);
        addSolve(nameOf(size) + "/sparse", size, sparsePercent)->Iterations(1);
        addSolve(nameOf(size) + "/third/first-second", size, 35, {.time = 1s})->Iterations(1);
        addSolve(nameOf(size) + "/proof", size)->Iterations(1);
        add("Plus/" + nameOf(size) + "/all-lit", [size](benchmark::State &state) {
            measureSolve(state, {{}, Goal::Off, Board(size, 1)});
        })->Iterations(1);
    }
}

/// Sides of about ten times the length with the same nullity: 0, then 2, then 16.
void addGrowthOfPlus()
{
    for (const int side : {10, 100, 1000, 53, 533, 99, 985})
        addSolve(nameOf({side, side}), {side, side});
}

/// Nullities 32, 80, 128 and 640: only the first is sure to be proved.
void addLargeNullities()
{
    for (const Size size : {Size{999, 999}, {123, 123}, {159, 159}, {991, 991}}) {
        addSolve(nameOf(size), size, densePercent, {})->Iterations(1);
        addSolve(nameOf(size) + "/sparse", size, sparsePercent, {})->Iterations(1);
    }
}

void addStopsOfPlus()
{
    const auto addStop = [](Size size, const std::vector<std::chrono::milliseconds> &delays) {
        add("Plus/" + nameOf(size) + "/stop", [=](benchmark::State &state) {
            measureStop(state, scrambled(size), delays);
        })->Iterations(1);
    };
    addStop({79, 79}, {0ms, 30ms, 300ms, 1000ms, 2000ms, 3000ms});
    for (const Size size : {Size{1000, 1000}, {999, 999}, {991, 991}})
        addStop(size, {0ms, 10ms, 20ms, 40ms, 60ms, 80ms, 120ms, 160ms});
}

[[maybe_unused]] const bool plusIsRegistered = [] {
    addProofsOfPlus();
    addGrowthOfPlus();
    addLargeNullities();
    addStopsOfPlus();
    return true;
}();

} // namespace

} // namespace flipwise::bench
