#pragma once

#include "solver/generate/generate.h"

#include <chrono>

/// A day has three puzzles, in the slots from 0 to 2. Dates must exist. Players compare their days, so no
/// change may touch a day that has passed.
namespace flipwise {

/// The warm-up, the main puzzle or the hard one.
Recipe fairDailyRecipe(int slot, std::chrono::year_month_day date);
/// What a day had in the first releases: a scramble of Plus, one of Trio, and a fair puzzle.
Recipe earlyDailyRecipe(int slot, std::chrono::year_month_day date);

} // namespace flipwise
