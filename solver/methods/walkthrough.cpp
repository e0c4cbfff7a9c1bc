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

} // namespace flipwise
