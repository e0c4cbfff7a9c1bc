#include "solver/reasons/reason_step.h"

#include <array>

namespace flipwise {

int ReasonStep::gradeOf(Why why, std::size_t namedCells, std::size_t stepsAfter)
{
    if (why == Why::Given)
        return givenGrade;
    if (stepsAfter > 0)
        return 3;
    if (why == Why::Parity)
        return static_cast<int>(namedCells);
    return namedCells == 0 ? 1 : 2;
}

std::string_view keyword(ReasonStep::Why why)
{
    constexpr std::array<std::string_view, 3> words{"parity", "count", "given"};
    return words.at(static_cast<std::size_t>(why));
}

} // namespace flipwise
