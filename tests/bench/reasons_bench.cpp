#include "solver/generate/logic.h"
#include "solver/reasons/reasons.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"
#include "tests/support/logic_recipe.h"

#include <algorithm>

namespace flipwise::bench {

namespace {

/// Keeps the longest of several waits, as the counter worstMs.
class WorstWait
{
public:
    explicit WorstWait(benchmark::State &state) : m_worst(state.counters["worstMs"].value) {}

    auto operator()(auto work)
    {
        const auto start = Budget::Clock::now();
        auto result = work();
        m_worst = std::max(m_worst,
                           std::chrono::duration<double, std::milli>(Budget::Clock::now() - start).count());
        return result;
    }

private:
    double &m_worst;
};

/// Plays four boards, from sparse to dense, by hints alone.
void measureHints(benchmark::State &state, Rule rule, Size size)
{
    std::vector<Situation> games;
    Random random(1);
    for (const int percent : {4, 8, 16, 40}) {
        const Puzzle puzzle = test::scrambledPuzzle(rule, Goal::Off, size, random, percent);
        games.push_back({puzzle, *solve(puzzle)});
    }
    WorstWait timed(state);
    while (state.KeepRunning()) {
        for (Situation now : games) {
            while (!now.puzzle.isSolved()) {
                const Budget budget({.time = std::chrono::milliseconds(30)}, {});
                const Move move = timed([&] { return nextDeduction(now, budget); }).move;
                now.puzzle.apply(move);
                now.rest = now.rest.after(move, 2);
                now.played.push_back(move);
                ++state.counters["hints"];
            }
        }
    }
}

void measureLogic(benchmark::State &state, Rule rule, Size size, int grade)
{
    WorstWait timed(state);
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        if (!timed([&] { return generateLogic(test::logicRecipe(rule, size, grade, seed)); }))
            state.SkipWithError("No puzzle was found");
    }
}

[[maybe_unused]] const bool reasonsRegistered = [] {
    for (const Rule rule : mainRules) {
        const std::string name = rule == Rule::Plus ? "Plus" : "Trio";
        for (const Size size : {Size{7, 7}, {12, 12}}) {
            add("Hints" + name + "/" + nameOf(size), [=](benchmark::State &state) {
                measureHints(state, rule, size);
            })->Iterations(1);
        }
        for (int grade = 1; grade <= maxLogicGrade; ++grade) {
            add("Logic" + name + "/9x9/grade" + std::to_string(grade), [=](benchmark::State &state) {
                measureLogic(state, rule, {9, 9}, grade);
            })->Iterations(20);
        }
    }
    return true;
}();

} // namespace

} // namespace flipwise::bench
