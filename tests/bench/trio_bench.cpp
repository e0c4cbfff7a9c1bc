#include "solver/trio/judge_plans.h"
#include "solver/trio/profile.h"
#include "tests/bench/cp_sat.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

namespace flipwise::bench {

namespace {

using namespace std::chrono_literals;

Puzzle noise(Size size, int percentLit = 50, std::uint64_t seed = 1)
{
    Random random(seed);
    return {{Rule::Trio}, Goal::Off, test::randomBoard(size, random, percentLit)};
}

Puzzle drawing(int side, auto isLit)
{
    return {{Rule::Trio}, Goal::Off, drawBoard({side, side}, isLit)};
}

Puzzle chessboard(int side, int block)
{
    return drawing(side, [=](Cell cell) { return (cell.row / block + cell.column / block) % 2 == 0; });
}

Puzzle grid(int side, int spacing)
{
    return drawing(side, [=](Cell cell) { return cell.row % spacing == 0 || cell.column % spacing == 0; });
}

/// One inside the other, from the edge inwards.
Puzzle frames(int side, int spacing)
{
    return drawing(side, [=](Cell cell) {
        return std::min({cell.row, cell.column, side - 1 - cell.row, side - 1 - cell.column}) % spacing == 0;
    });
}

/// The word FLIP over and over, in strokes this thick.
Puzzle letters(int side, int stroke)
{
    const Board word = Board::fromRows({"111010001110111000", "100010000100101000", "110010000100111000",
                                        "100010000100100000", "100011101110100000", "000000000000000000"});
    return drawing(side, [&](Cell cell) {
        return word.isLit(word.size().wrapped({cell.row / stroke, cell.column / stroke}));
    });
}

/// Scrambled, with a tenth of its places holes and a fifth locked.
Puzzle obstacles(Size size)
{
    Random random(1);
    Puzzle puzzle{{Rule::Trio}, Goal::Off, Board(size)};
    for (const Cell cell : puzzle.board.cells()) {
        if (const int tenth = random.below(10); tenth == 0)
            puzzle.board.setState(cell, Board::hole);
        else if (tenth < 3)
            puzzle.rules.locked.insert(cell);
    }
    return test::madeSolvable(puzzle, random);
}

auto *addSolve(const std::string &name, const Puzzle &puzzle, const Limits &limits = {.time = std::nullopt})
{
    return add("Trio/" + name, [=](benchmark::State &state) { measureSolve(state, puzzle, limits); });
}

/// The time of a proof varies widely from board to board, so this shows the median and the worst of many.
void manyBoards(benchmark::State &state, Size size, int boardsPerDensity)
{
    std::vector<double> milliseconds;
    int proved = 0;
    while (state.KeepRunning()) {
        for (const int percentLit : {10, 25, 50, 75}) {
            for (int seed = 1; seed <= boardsPerDensity; ++seed) {
                const Puzzle puzzle = noise(size, percentLit, seed);
                const auto start = Budget::Clock::now();
                proved += solve(puzzle, {.limits = {.time = 50s}})->isOptimal();
                milliseconds.push_back((Budget::Clock::now() - start) / 1.0ms);
            }
        }
    }
    std::ranges::sort(milliseconds);
    state.counters["boards"] = static_cast<double>(milliseconds.size());
    state.counters["proved"] = proved;
    state.counters["medianMs"] = milliseconds[milliseconds.size() / 2];
    state.counters["worstMs"] = milliseconds.back();
}

void addDrawn()
{
    const auto addDrawing = [](const std::string &name, const Puzzle &puzzle) {
        addSolve(nameOf(puzzle.size()) + "/" + name, puzzle, {})->Iterations(1);
    };
    for (const int side : {30, 50, 100})
        addDrawing("frame", frames(side, side));
    for (const int size : {1, 2, 3}) {
        addDrawing("letters:" + std::to_string(size), letters(50, size));
        addDrawing("chessboard:" + std::to_string(size), chessboard(50, size));
        addDrawing("grid:" + std::to_string(size + 2), grid(50, size + 2));
        addDrawing("frames:" + std::to_string(size + 2), frames(50, size + 2));
    }
    addDrawing("chessboard:2", chessboard(24, 2));
    addDrawing("frame", frames(maxSide, maxSide));
}

void addProofsOfTrio()
{
    for (const Size size : {Size{2, 2}, {4, 4}, {20, 100}, {24, 24}, {32, 32}})
        addSolve(nameOf(size), noise(size));
    for (const Size size : {Size{9, 9}, {16, 16}, {50, 50}})
        addSolve(nameOf(size) + "/obstacles", obstacles(size));
    addDrawn();

    const auto addMany = [](Size size, int boardsPerDensity, const std::string &mark = {}) {
        add("Trio/" + nameOf(size) + "/many" + mark, [=](benchmark::State &state) {
            manyBoards(state, size, boardsPerDensity);
        })->Iterations(1);
    };
    addMany({16, 16}, 25);
    addMany({20, 20}, 25);
    addMany({20, 100}, 3);
    addMany({24, 24}, 25);
    addMany({32, 32}, 25);
    addMany({50, 50}, 5, "/slow");
}

/// Boards of several kinds, as the ratio differs widely between them.
void addPeers()
{
    const auto compare = [](const std::string &kind, const Puzzle &puzzle) {
        addSolve("peer/" + nameOf(puzzle.size()) + "/" + kind, puzzle);
        addCpSat("Trio/peer/" + nameOf(puzzle.size()) + "/" + kind, puzzle);
    };
    compare("half-lit", noise({16, 16}));
    compare("quarter-lit", noise({16, 16}, 25));
    compare("obstacles", obstacles({16, 16}));
    compare("half-lit", noise({20, 20}));
    compare("frame", frames(20, 20));
    compare("letters", letters(20, 1));
    compare("chessboard", chessboard(20, 2));
}

void addUnproved()
{
    addSolve("100x100/1s", noise({100, 100}), {.time = 1s})->Iterations(1);
    addSolve("100x100/10s", noise({100, 100}), {.time = 10s})->Iterations(1);
    addSolve("100x100/no-limit/slow", noise({100, 100}))->Iterations(1);
    addSolve("1000x1000/5s", noise({maxSide, maxSide}), {.time = 5s})->Iterations(1);
}

/// An exact plan at ten times the length, and a round of polishing at ten times the side.
void addGrowthOfTrio()
{
    for (const int rows : {10, 100, 1000})
        addSolve("growth/" + nameOf({rows, 16}), noise({rows, 16}));
    for (const int side : {100, 1000}) {
        add("Trio/growth/polish/" + nameOf({side, side}), [side](benchmark::State &state) {
            const trio::Field field(noise({side, side}));
            auto plan = trio::SquarePlan::greedy(field.wrong());
            Random random(1);
            while (state.KeepRunning())
                trio::polish(plan, field, 11, random, Budget({.time = std::nullopt}, {}));
        });
    }
}

void addJudge()
{
    for (const int side : {2, 20, 30, 100}) {
        add("Trio/judge/" + nameOf({side, side}), [side](benchmark::State &state) {
            std::vector<Board> tables(20000 / (side * side));
            std::ranges::generate(tables,
                                  [&, seed = 0]() mutable { return noise({side, side}, 50, ++seed).board; });
            double moves = 0;
            while (state.KeepRunning()) {
                for (const Plan &plan : trio::judgePlans(tables))
                    moves += static_cast<double>(plan.size());
            }
            state.counters["movesPerCell"] = moves / static_cast<double>(tables.size() * side * side);
        })->Iterations(1);
    }
}

void addStopsOfTrio()
{
    const auto addStop = [](const Puzzle &puzzle, const std::vector<std::chrono::milliseconds> &delays) {
        add("Trio/" + nameOf(puzzle.size()) + "/stop", [=](benchmark::State &state) {
            measureStop(state, puzzle, delays);
        })->Iterations(1);
    };
    addStop(chessboard(24, 1), {0ms, 300ms, 1500ms, 2500ms});
    addStop(frames(50, 3), {0ms, 100ms, 1000ms, 3000ms, 5000ms});
    addStop(noise({100, 100}), {0ms, 100ms, 1000ms, 3000ms});
    addStop(noise({maxSide, maxSide}), {0ms, 30ms, 100ms, 500ms, 1000ms, 2000ms});
}

[[maybe_unused]] const bool trioIsRegistered = [] {
    addProofsOfTrio();
    addPeers();
    addUnproved();
    addGrowthOfTrio();
    addJudge();
    addStopsOfTrio();
    return true;
}();

} // namespace

} // namespace flipwise::bench
