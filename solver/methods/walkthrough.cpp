#include "solver/methods/walkthrough.h"

#include <algorithm>

namespace flipwise {

std::vector<Move> Walkthrough::moves() const
{
    std::vector<Move> made;
    for (const Step &step : steps) {
        if (step.move)
            made.push_back(*step.move);
    }
    return made;
}

int Walkthrough::moveCount() const
{
    return static_cast<int>(
        std::ranges::count_if(steps, [](const Step &step) { return step.move.has_value(); }));
}

int Walkthrough::givenCount() const
{
    return static_cast<int>(std::ranges::count_if(steps, [](const Step &step) {
        const auto *const argued = std::get_if<reason::Argued>(&step.reason);
        return argued && !techniqueOf(*argued->step);
    }));
}

} // namespace flipwise
