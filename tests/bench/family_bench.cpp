#include "solver/linear/survey.h"
#include "tests/bench/cp_sat.h"
#include "tests/bench/family_boards.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"

#include <cmath>

namespace flipwise::bench {

namespace {

using namespace std::chrono_literals;
using Members = std::vector<std::pair<std::string, int>>;

/// Counter: solutionBits, the logarithm of the number of solutions.
auto *addMember(const std::string &rules, int side, const std::string &suffix = {},
                const Limits &limits = {.time = std::nullopt},
                std::optional<int> percentPlayed = std::nullopt)
{
    return add(familyName(rules, side) + suffix, [=](benchmark::State &state) {
        const Puzzle puzzle = familyBoard(rules, side, percentPlayed);
        measureSolve(state, puzzle, limits);
        for (const auto &[prime, exponent] : surveyOf(puzzle).quietCount.powers)
            state.counters["solutionBits"].value += exponent * std::log2(prime);
    });
}

void addEliminations()
{
    for (const char *rules : {"plain", "holes", "wrap", "3-states", "6-states", "9-states", "block", "knight",
                              "knight-9", "random-shapes", "lines", "far-links"}) {
        addMember(rules, 10);
        addMember(rules, maxPlayableSide, "", {.time = 1s});
    }
    addMember("largest-shape", maxPlayableSide)->Iterations(1);
    addMember("3-states", 60);
}

void addProofsOfMany()
{
    for (const auto &[rules, side] : Members{{"wrap", 17}, {"3-states", 17}}) {
        addMember(rules, side);
        addCpSat(familyName(rules, side), familyBoard(rules, side));
    }
    for (const auto &[rules, side] : Members{{"wrap", 20},
                                             {"lines", 17},
                                             {"block", 14},
                                             {"3-states-wrap", 12},
                                             {"3-states", 35},
                                             {"4-states", 23},
                                             {"4-states", 30},
                                             {"8-states", 19},
                                             {"9-states", 17},
                                             {"5-states-wrap", 12},
                                             {"trio-wrap", 7},
                                             {"trio-wrap", 9},
                                             {"trio-3", 5},
                                             {"trio-3", 9}})
        addMember(rules, side, "", {.time = 10s})->Iterations(1);
}

/// Each switch changes a third of the lamps.
void addSwitches()
{
    for (const auto &[lamps, count] : {std::pair{24, 100}, {32, 80}, {32, 100}}) {
        Random random(1);
        std::vector<Switch> switches(count);
        for (int index = 0; index < count; ++index)
            switches[index] = {usualSwitchName(index),
                               wiringOf(test::randomBoard({1, lamps}, random, 33).litCells())};
        const Puzzle puzzle{
            {.rule = Rule::Switches, .switches = switches}, Goal::Off, test::randomBoard({1, lamps}, random)};
        const std::string name = "Switches/" + std::to_string(count) + "/lamps:" + std::to_string(lamps);
        add(name, [=](benchmark::State &state) { measureSolve(state, puzzle); });
        addCpSat(name, puzzle);
    }
}

void addBeyondProof()
{
    for (const auto &[rules, side] : Members{{"block", 20},
                                             {"block", 98},
                                             {"lines", 99},
                                             {"wrap", 96},
                                             {"3-states-wrap", 81},
                                             {"trio-wrap", 20},
                                             {"trio-wrap", 100},
                                             {"trio-3", 20},
                                             {"trio-3", 100},
                                             {"trio-9", 100}}) {
        addMember(rules, side, "/first-second", {.time = 1s})->Iterations(1);
        addMember(rules, side, "/sparse", {.time = 1s}, 2)->Iterations(1);
    }
    const auto addStop = [](const char *rules, int side) {
        add(familyName(rules, side) + "/stop", [=](benchmark::State &state) {
            measureStop(state, familyBoard(rules, side), {0ms, 10ms, 30ms, 100ms, 300ms, 600ms});
        })->Iterations(1);
    };
    addStop("block", 98);
    addStop("trio-3", 100);
    addStop("trio-wrap", 20);
    addStop("largest-shape", 100);
}

[[maybe_unused]] const bool familyIsRegistered = [] {
    addEliminations();
    addProofsOfMany();
    addSwitches();
    addBeyondProof();
    return true;
}();

} // namespace

} // namespace flipwise::bench
