#pragma once

#include "app/formats/origin.h"
#include "solver/generate/daily.h"

namespace flipwise {

inline Recipe dailyRecipe(Daily daily, QDate day)
{
    const bool isFair = fairDailies.at(slotOf(daily)) == daily;
    return (isFair ? fairDailyRecipe : earlyDailyRecipe)(slotOf(daily), civilDate(day));
}

/// For any thread. It is of no use after a stop.
inline Generated dailyPuzzle(Daily daily, QDate day, const std::stop_token &stop)
{
    return nearestPuzzle(dailyRecipe(daily, day), stop);
}

} // namespace flipwise
