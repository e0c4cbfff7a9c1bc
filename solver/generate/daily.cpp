#include "solver/generate/daily.h"

namespace flipwise {

namespace {

/// From Monday on.
template <typename Task>
using Week = std::array<Task, 7>;

template <typename Task>
Task taskOn(const Week<Task> &week, std::chrono::sys_days day)
{
    return week.at(std::chrono::weekday(day).iso_encoding() - 1);
}

std::uint64_t dayNumber(std::chrono::sys_days day)
{
    return static_cast<std::uint64_t>(day.time_since_epoch().count());
}

/// Such as 20270104.
std::uint64_t dateDigits(std::chrono::year_month_day date)
{
    return static_cast<int>(date.year()) * 10000 + static_cast<unsigned>(date.month()) * 100
           + static_cast<unsigned>(date.day());
}

} // namespace

Recipe fairDailyRecipe(int slot, std::chrono::year_month_day date)
{
    constexpr Week<Size> mainSizes{{{5, 5}, {5, 5}, {5, 6}, {5, 6}, {6, 6}, {6, 6}, {6, 6}}};
    constexpr Week<Size> hardSizes{{{5, 6}, {5, 6}, {6, 6}, {6, 6}, {6, 6}, {6, 7}, {6, 7}}};
    const Rule rule = mainRules.at((dayNumber(date) + slot) % 2);
    Size size = std::array{Size{4, 5}, taskOn(mainSizes, date), taskOn(hardSizes, date)}.at(slot);
    int overlaps = 0;
    // On a smaller board, or with fewer overlaps, Trio's Ls can be seen at a glance.
    if (rule == Rule::Trio && slot != 1) {
        size.rows = slot == 0 ? 5 : 6;
        overlaps = slot == 0 ? 2 : 6;
    }
    return {.blank = blankPuzzle({rule}, size, Goal::Off),
            .seed = dateDigits(date) * 10 + slot,
            .grade = slot + 1,
            .overlaps = overlaps};
}

Recipe earlyDailyRecipe(int slot, std::chrono::year_month_day date)
{
    if (slot < std::ssize(mainRules)) {
        constexpr std::array<Week<std::pair<Size, int>>, 2> sizesAndPars{
            {{{{{5, 5}, 4}, {{4, 6}, 5}, {{6, 6}, 7}, {{5, 5}, 8}, {{5, 7}, 9}, {{7, 7}, 11}, {{8, 8}, 14}}},
             {{{{4, 4}, 4},
               {{4, 6}, 5},
               {{5, 5}, 6},
               {{5, 7}, 8},
               {{6, 6}, 9},
               {{7, 7}, 11},
               {{8, 8}, 15}}}}};
        const auto [size, par] = taskOn(sizesAndPars.at(slot), date);
        return {blankPuzzle({mainRules.at(slot)}, size), par, dateDigits(date)};
    }
    constexpr Week<std::pair<int, int>> sidesAndGrades{
        {{5, 1}, {6, 1}, {5, 2}, {6, 2}, {7, 2}, {6, 3}, {7, 3}}};
    const auto [side, grade] = taskOn(sidesAndGrades, date);
    return {.blank = blankPuzzle({mainRules.at(dayNumber(date) % 2)}, {side, side}),
            .seed = dayNumber(date),
            .grade = grade};
}

} // namespace flipwise
