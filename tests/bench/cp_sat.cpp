#include <QProcess>

#include "solver/model/move_table.h"
#include "tests/bench/cp_sat.h"
#include "tests/bench/measures.h"

#include <sstream>

namespace flipwise::bench {

namespace {

constexpr int cpSatSeconds = 20;

/// What the script prints for this puzzle, which is nothing if it fails.
std::string askCpSat(const Puzzle &puzzle)
{
    const MoveTable table(puzzle);
    std::ostringstream input;
    input << puzzle.states() << ' ' << cpSatSeconds;
    for (const Cell cell : puzzle.board.cells()) {
        input << '\n' << puzzle.missing(cell);
        for (const int move : table.movesOver(puzzle.size().indexOf(cell))) {
            const std::vector<Flip> flips = puzzle.flipsOf(Move{move});
            for (int step = std::ranges::find(flips, cell, &Flip::cell)->step; step > 0; --step)
                input << ' ' << move;
        }
    }
    QProcess python;
    python.start(qEnvironmentVariable("FLIPWISE_PYTHON", QStringLiteral("python3")),
                 {QStringLiteral(FLIPWISE_CP_SAT_SCRIPT)});
    python.write(QByteArray::fromStdString(input.str()));
    python.closeWriteChannel();
    python.waitForFinished(-1);
    return python.readAllStandardOutput().toStdString();
}

/// Only CP-SAT's own solving time counts, not starting Python or writing the model down.
void measureCpSat(benchmark::State &state, const Puzzle &puzzle)
{
    int moves = 0;
    int bound = 0;
    while (state.KeepRunning()) {
        double seconds = 0;
        if (!(std::istringstream(askCpSat(puzzle)) >> moves >> bound >> seconds)) {
            state.SkipWithError("set FLIPWISE_PYTHON to a Python that has OR-Tools");
            return;
        }
        state.SetIterationTime(seconds);
    }
    state.counters["moves"] = moves;
    state.counters["bound"] = bound;
    if (moves != bound)
        state.SetLabel("not proved in time");
    else if (moves != solve(puzzle)->count())
        state.SkipWithError("CP-SAT did not give the same minimum");
}

} // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library's registry owns the benchmark.
void addCpSat(const std::string &name, const Puzzle &puzzle)
{
    benchmark::RegisterBenchmark((name + "/vs:CP-SAT").c_str(), measureCpSat, puzzle)
        ->Unit(benchmark::kMillisecond)
        ->UseManualTime()
        ->Iterations(1);
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

} // namespace flipwise::bench
