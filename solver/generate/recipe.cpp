#include "solver/generate/recipe.h"

namespace flipwise {

namespace {

struct Task
{
    Size size;
    int par = 0;
};

constexpr std::array<Task, allDifficulties.size()> plusDifficulties{
    {{{5, 5}, 3}, {{5, 5}, 7}, {{7, 7}, 12}, {{9, 9}, 24}}};
constexpr std::array<Task, allDifficulties.size()> trioDifficulties{
    {{{4, 4}, 3}, {{5, 5}, 6}, {{7, 7}, 11}, {{9, 9}, 19}}};

// From Monday on. Players compare their days, so a change here must not touch dates that have passed.
constexpr std::array<Task, 7> plusWeek{
    {{{5, 5}, 4}, {{4, 6}, 5}, {{6, 6}, 7}, {{5, 5}, 8}, {{5, 7}, 9}, {{7, 7}, 11}, {{8, 8}, 14}}};
constexpr std::array<Task, 7> trioWeek{
    {{{4, 4}, 4}, {{4, 6}, 5}, {{5, 5}, 6}, {{5, 7}, 8}, {{6, 6}, 9}, {{7, 7}, 11}, {{8, 8}, 15}}};

Recipe recipeOf(Rule rule, Task task, std::uint64_t seed)
{
    return {blankPuzzle({rule}, task.size), task.par, seed};
}

} // namespace

Puzzle blankPuzzle(const Rules &rules, Size size, std::optional<Goal> goal)
{
    return {rules, goal.value_or(usualGoal(rules.rule)), Board(size)};
}

Recipe recipeFor(Rule rule, Difficulty difficulty, std::uint64_t seed)
{
    const auto &tasks = rule == Rule::Plus ? plusDifficulties : trioDifficulties;
    return recipeOf(rule, tasks.at(static_cast<std::size_t>(difficulty)), seed);
}

Recipe dailyRecipe(Rule rule, std::chrono::year_month_day date)
{
    const auto &week = rule == Rule::Plus ? plusWeek : trioWeek;
    const std::chrono::weekday weekday{std::chrono::sys_days(date)};
    const unsigned digits = static_cast<int>(date.year()) * 10000 + static_cast<unsigned>(date.month()) * 100
                            + static_cast<unsigned>(date.day());
    return recipeOf(rule, week.at(weekday.iso_encoding() - 1), digits);
}

} // namespace flipwise
