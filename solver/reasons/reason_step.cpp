#include "solver/reasons/reason_step.h"

namespace flipwise {

int ReasonStep::gradeOf(Why why, std::size_t namedCells, std::size_t stepsAfter)
{
    if (stepsAfter > 0)
        return 3;
    switch (why) {
    case Why::Parity:
        return static_cast<int>(namedCells);
    case Why::Count:
        return namedCells == 0 ? 1 : 2;
    case Why::Given:
        break;
    }
    return givenGrade;
}

std::string_view keyword(ReasonStep::Why why)
{
    switch (why) {
    case ReasonStep::Why::Parity:
        return "parity";
    case ReasonStep::Why::Count:
        return "count";
    case ReasonStep::Why::Given:
        break;
    }
    return "given";
}

std::optional<Technique> techniqueOf(const ReasonStep &step)
{
    switch (step.why) {
    case ReasonStep::Why::Parity:
    case ReasonStep::Why::Count:
        return step.isTrial ? Technique::WhatIf : deadEndOf(step);
    case ReasonStep::Why::Given:
        break;
    }
    return std::nullopt;
}

Technique deadEndOf(const ReasonStep &step)
{
    switch (step.why) {
    case ReasonStep::Why::Parity:
        return std::array{Technique::LastMove, Technique::Pairs, Technique::Threes}.at(step.cells.size() - 1);
    case ReasonStep::Why::Count:
    case ReasonStep::Why::Given:
        break;
    }
    return step.cells.empty() ? Technique::Counting : Technique::Apart;
}

} // namespace flipwise
