#include "tests/support/suite.h"

#include "solver/linear/frontier.h"
#include "solver/linear/linear_solver.h"
#include "solver/solve.h"
#include "tests/support/boards.h"
#include "tests/support/family.h"

using namespace flipwise;
using namespace flipwise::test;
using namespace std::chrono_literals;

namespace {

Puzzle scrambledMember(Rules rules, Size size, int percentPlayed, Goal goal = Goal::Off)
{
    Random random(size.cellCount());
    return madeSolvable({std::move(rules), goal, Board(size)}, random, percentPlayed);
}

/// Each switch has random steps on a random half of a row of dark lamps.
Puzzle manySwitches(int lamps, int states, int count, Random &random)
{
    std::vector<Switch> switches;
    for (int index = 0; index < count; ++index) {
        Wiring &flips = switches.emplace_back(Switch{usualSwitchName(index)}).flips;
        for (const Cell cell : randomBoard({1, lamps}, random).litCells())
            flips.push_back({cell, 1 + random.below(states - 1)});
    }
    return {{.rule = Rule::Switches, .states = states, .switches = switches}, Goal::Off, Board({1, lamps})};
}

void checkAgainstBruteForce(const Puzzle &puzzle)
{
    const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt}});
    const std::optional<int> minimum = bruteForceMinimum(puzzle);
    QCOMPARE(answer.has_value(), minimum.has_value());
    if (!answer) {
        QVERIFY(refutes(puzzle, answer.error()));
        return;
    }
    QVERIFY(solves(puzzle, answer->plan));
    QCOMPARE(answer->plan, netPlan(answer->plan, puzzle.states()));
    QCOMPARE(answer->count(), *minimum);
    QCOMPARE(answer->lowerBound, *minimum);
}

Rules blockRules(int states = 2)
{
    return {.rule = Rule::Custom, .states = states, .shape = Board({3, 3}, 1)};
}

} // namespace

class LinearSolverTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithBruteForce_data()
    {
        QTest::addColumn<int>("states");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("puzzles");
        const std::vector<std::array<int, 4>> rows{
            {2, 3, 4, 150}, {2, 2, 5, 100}, {3, 3, 3, 40}, {3, 2, 3, 100}, {4, 2, 3, 100}, {5, 2, 3, 30},
            {6, 2, 2, 100}, {6, 2, 3, 15},  {7, 2, 2, 60}, {8, 2, 2, 100}, {9, 2, 2, 100}};
        for (const auto &[states, height, width, puzzles] : rows)
            QTest::addRow("%d states on %dx%d", states, height, width)
                << states << height << width << puzzles;
    }

    void agreesWithBruteForce()
    {
        QFETCH(int, states);
        QFETCH(int, rows);
        QFETCH(int, columns);
        QFETCH(int, puzzles);
        Random random(states * rows + columns);
        for (int index = 0; index < puzzles; ++index) {
            Puzzle puzzle = randomFamilyPuzzle({rows, columns}, states, random);
            if (index % 2 == 0)
                puzzle = madeSolvable(puzzle, random);
            checkAgainstBruteForce(puzzle);
        }
    }

    void stepsSwitchesAndHexagonsAgreeWithBruteForce()
    {
        Random random(3);
        for (int index = 0; index < 400; ++index) {
            const int states = 2 + index % 8;
            const Puzzle puzzle = index % 3 == 0 ? manySwitches(3, states, 2 + random.below(30), random)
                                                 : randomWiredPuzzle({2, states < 5 ? 3 : 2}, states, random);
            checkAgainstBruteForce(random.below(2) == 0 ? puzzle : madeSolvable(puzzle, random));
        }
    }

    void provesManySwitches()
    {
        Random random(5);
        for (const auto &[states, lamps, switches] :
             {std::array{2, 16, 60}, {3, 9, 40}, {4, 7, 30}, {6, 5, 40}})
            checkAgainstBruteForce(madeSolvable(manySwitches(lamps, states, switches, random), random));

        // Too many lamps for a brute force, and a plan far too short to have a rival.
        const Plan plan{Move{3}, Move{40}, Move{77}, Move{100}, Move{149}};
        const Puzzle puzzle = manySwitches(80, 2, 150, random).after(plan);
        QCOMPARE(solve(puzzle, {.limits = {.time = std::nullopt}}), Answer(Solution{plan, 5}));
    }

    void solvesTheLongestRing()
    {
        for (const int states : {2, 6}) {
            const Puzzle ring = scrambledMember({.states = states, .wrap = true}, {1, maxSide - 1}, 50);
            const Answer answer = solve(ring, {.limits = {.time = std::nullopt}});
            QVERIFY(solves(ring, answer->plan) && answer->isOptimal());
        }
    }

    void aTimeLimitEndsTheElimination()
    {
        Random random(4);
        const Rules rules{Rule::Custom, 6, true, randomBoard({maxShapeSide, maxShapeSide}, random)};
        const Puzzle puzzle{rules, Goal::Same, randomBoard({maxPlayableSide, maxPlayableSide}, random)};
        QVERIFY(isUndecided(solve(puzzle, {.limits = {.time = 0ms}})));
        QVERIFY(isUndecided(decide(puzzle, {{.time = 0ms}, {}})));
    }

    void decidesLargerPuzzlesWithoutAnyTime()
    {
        Random random(1);
        for (int index = 0; index < 160; ++index) {
            Puzzle puzzle =
                randomFamilyPuzzle({2 + random.below(14), 2 + random.below(14)}, 2 + index % 8, random);
            const bool isSolvable = random.below(2) == 0;
            if (isSolvable)
                puzzle = madeSolvable(puzzle, random);
            const Answer answer = solve(puzzle, {.limits = {.time = 0ms}});
            QVERIFY(answer ? solves(puzzle, answer->plan) : !isSolvable && refutes(puzzle, answer.error()));
            QVERIFY(!answer || answer->lowerBound <= answer->count());
        }
    }

    void provesShortPlansAmongCountlessSolutions()
    {
        for (const Puzzle &puzzle : {scrambledMember(blockRules(), {41, 41}, 3),
                                     scrambledMember(blockRules(3), {20, 20}, 3, Goal::Same),
                                     scrambledMember({.rule = Rule::Lines}, {31, 31}, 3),
                                     scrambledMember({.wrap = true}, {48, 48}, 5),
                                     scrambledMember({.rule = Rule::Trio, .states = 3}, {9, 9}, 2)}) {
            const Answer answer = solve(puzzle, {.limits = {.time = std::nullopt}});
            QVERIFY(solves(puzzle, answer->plan));
            QVERIFY(answer->isOptimal());
        }
    }

    void theFrontierAgreesWithTheTunedTrioSolver()
    {
        Random random(2);
        for (const Size size : {Size{5, 9}, {9, 6}, {8, 8}, {3, 30}}) {
            const Puzzle puzzle{{Rule::Trio}, Goal::Off, randomBoard(size, random)};
            const linear::Solver solver(puzzle);
            Search search({.limits = {.time = std::nullopt}});
            solver.improve(puzzle.board, solver.firstPlan(puzzle.board, search.budget()).value(), search);
            QVERIFY(solves(puzzle, search.best().plan));
            QVERIFY(search.isProved());
            QCOMPARE(search.best().count(), solve(puzzle)->count());
        }
    }

    void aWideBoardGetsAGoodPlanFromWindows()
    {
        const Budget budget = Budget::unlimited();
        for (const Rules &rules :
             {Rules{Rule::Trio, 2, true}, Rules{Rule::Trio, 3}, Rules{Rule::Trio, 9, true}}) {
            const Puzzle puzzle = scrambledMember(rules, {16, 18}, 60);
            const linear::Solver solver(puzzle);
            const linear::System &system = solver.parts().front();
            const linear::Digits missing = system.equations().digitsOf(puzzle.wrongCells());
            linear::Digits counts = linear::planByStrips(system, missing, 8, budget);
            const int planned = counts.sum();
            linear::polishWindows(system.equations(), 16, 0, budget, counts);
            Plan plan;
            linear::appendMoves(system.equations().moves, counts, plan);
            QVERIFY(solves(puzzle, plan));
            // No plan is shorter than a third of the missing advances.
            QVERIFY(counts.sum() <= planned && planned < missing.sum() * 2 / 3);
        }
    }

    void solvesSeparatePartsApart()
    {
        // Sixteen boards of 4×4 have 2^64 solutions together.
        const Puzzle one = scrambledMember({}, {4, 4}, 50);
        const Puzzle many{{}, Goal::Off, drawBoard({19, 19}, [&](Cell cell) {
                              const Cell within{cell.row % 5, cell.column % 5};
                              return one.size().contains(within) ? one.board.state(within) : Board::hole;
                          })};
        const Answer answer = solve(many, {.limits = {.time = 0ms}});
        QVERIFY(answer->isOptimal());
        QCOMPARE(answer->count(), 16 * solve(one)->count());
    }

    void namesTheOneCellThatNoMoveReaches()
    {
        const Puzzle puzzle{{.locked = {{0, 3}}}, Goal::Off, Board::fromRows({"10_1"})};
        QCOMPARE(solve(puzzle).error().cells(), (std::vector<Cell>{{0, 3}}));
    }

    void givesOnePlanOnAnyNumberOfThreads()
    {
        for (const Puzzle &puzzle :
             {scrambledMember({.states = 4}, {19, 19}, 70), scrambledMember(blockRules(), {14, 14}, 50)}) {
            const Answer alone = solve(puzzle, {.limits = {.time = std::nullopt, .threads = 1}});
            QVERIFY(alone->isOptimal());
            QCOMPARE(solve(puzzle, {.limits = {.time = std::nullopt, .threads = 3}}), alone);
        }
    }

    void keepsWhatIsKnownWhenStopped()
    {
        const Puzzle puzzle =
            scrambledMember({.rule = Rule::Trio, .states = 3, .wrap = true}, {24, 24}, 20, Goal::Same);
        std::stop_source stop;
        const Answer first = solve(puzzle, {.limits = {.time = std::nullopt},
                                            .stop = stop.get_token(),
                                            .onProgress = [&](const Progress &) { stop.request_stop(); }});
        QVERIFY(solves(puzzle, first->plan));
        QVERIFY(!first->isOptimal());

        QVERIFY(isUndecided(solve(puzzle, {.stop = stop.get_token()})));
        QCOMPARE(solve(puzzle, {.known = *first, .stop = stop.get_token()}), first);
    }
};

FLIPWISE_THREADED_TEST(LinearSolverTest)
#include "linear_solver_test.moc"
