#include "tests/support/player.h"

#include "tests/bench/launch_bench.h"
#include "tests/bench/measures.h"
#include "tests/bench/report.h"
#include "tests/support/boards.h"

#include <QApplication>

namespace flipwise::bench {

namespace {

using test::Player;

Puzzle largest(Rule rule)
{
    Random random(1);
    return test::scrambledPuzzle(rule, Goal::Off, {100, 100}, random);
}

double millisecondsOf(const QElapsedTimer &clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// One step of the solution, and the whole window painted and sent to the display.
void measureFrames(benchmark::State &state, Rule rule, int zoomSteps)
{
    const Player player(largest(rule));
    player.session().hints().stop();
    player.press(Qt::Key_S);
    if (!player.waitForSolver())
        state.SkipWithError("no solution");
    for (int step = 0; step < zoomSteps; ++step)
        player.board().zoomIn();
    QTest::qWait(300);

    QAction *forward = player.find<ActionButton>(QStringLiteral("stepForward"))->defaultAction();
    double worst = 0;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        forward->trigger();
        QCoreApplication::processEvents();
        worst = std::max(worst, millisecondsOf(clock));
    }
    state.counters["worstMs"] = worst;
}

/// The longest that a 1 ms timer is kept waiting, while hints are taken and the solver uses every core.
void measureStalls(benchmark::State &state, const Puzzle &puzzle)
{
    const Player player(puzzle);
    QTest::qWait(300);

    double worst = 0;
    QElapsedTimer sinceTick;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    QObject::connect(&tick, &QTimer::timeout, &tick, [&] {
        worst = std::max(worst, millisecondsOf(sinceTick));
        sinceTick.start();
    });
    QTimer keys;
    QObject::connect(&keys, &QTimer::timeout, &keys, [&] {
        player.pressHint(3);
        player.press(Qt::Key_Return);
    });

    while (state.KeepRunning()) {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::seconds(6), &loop, &QEventLoop::quit);
        sinceTick.start();
        tick.start(1);
        keys.start(500);
        loop.exec();
    }
    state.counters["worstStallMs"] = worst;
    state.counters["moves"] = player.game().moveCount();
}

/// From the game to a page of Home, painted, with many unfinished games in store.
void measureHome(benchmark::State &state, const char *action)
{
    const Player player;
    Random random(1);
    for (int game = 0; game < 500; ++game) {
        player.session().begin(test::scrambledPuzzle(Rule::Plus, Goal::Off, {7, 7}, random), {});
        player.game().play({Move{}});
    }
    player.session().saveNow();
    while (state.KeepRunning()) {
        player.chooseFromMenu(action);
        QCoreApplication::processEvents();
        state.PauseTiming();
        player.press(Qt::Key_Escape);
        QTest::qWait(100);
        state.ResumeTiming();
    }
}

} // namespace
} // namespace flipwise::bench

int main(int argc, char *argv[])
{
    using namespace flipwise;
    QApplication application(argc, argv);
    bench::addLaunchBenchmarks();
    for (const Rule rule : mainRules) {
        for (const int zoomSteps : {0, 3, 6}) {
            bench::add("window/frame/" + std::string(keyword(rule))
                           + "/100x100/zoom:" + std::to_string(zoomSteps),
                       [=](benchmark::State &state) { bench::measureFrames(state, rule, zoomSteps); })
                ->Iterations(300);
        }
    }
    for (const char *action : {"home", "levels", "calendar", "unfinished", "records"}) {
        bench::add(std::string("window/open/") + action, [=](benchmark::State &state) {
            bench::measureHome(state, action);
        })->Iterations(20);
    }
    Random random(1);
    for (const Puzzle &puzzle :
         {bench::largest(Rule::Trio), test::scrambledPuzzle(Rule::Plus, Goal::On, {95, 95}, random)}) {
        bench::add("window/stall/" + std::string(keyword(puzzle.rule())) + "/" + bench::nameOf(puzzle.size()),
                   [=](benchmark::State &state) { bench::measureStalls(state, puzzle); })
            ->Iterations(1);
    }
    return bench::runAndReport(argc, argv);
}
