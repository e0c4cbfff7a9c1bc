#pragma once

#include "solver/reasons/knowledge.h"
#include "solver/search/budget.h"

#include <tl/expected.hpp>

namespace flipwise::reasons {

enum class Effort : std::uint8_t { Glance, Search };
enum class NoPlan : std::uint8_t { Proved, Unknown };

/// Open moves that solve the board within the moves left. It is a small search for what the solvers cannot be
/// asked: a plan that does without certain moves.
tl::expected<std::vector<int>, NoPlan> findPlan(Knowledge &known, Effort effort, const Budget &budget);

} // namespace flipwise::reasons
