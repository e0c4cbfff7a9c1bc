#pragma once

#include "solver/reasons/finders.h"

#include <tl/expected.hpp>

#include <limits>

namespace flipwise::reasons {

/// One way to look for steps. What if has several, as it may look more or less far.
struct Tactic
{
    enum class Kind : std::uint8_t { LastMove, Count, Pair, Apart, Triple, Trial };

    Kind kind = Kind::LastMove;
    int grade = 1;
    /// Trials only.
    Depth depth;
};

/// The easiest first.
inline constexpr auto techniques = [] {
    using enum Tactic::Kind;
    return std::to_array<Tactic>({{LastMove, 1},
                                  {Count, 1},
                                  {Pair, 2},
                                  {Apart, 2},
                                  {Trial, 3, {1, false}},
                                  {Trial, 3, {2, false}},
                                  {Triple, 3},
                                  {Trial, 3, {maxTrialSteps, false}},
                                  {Trial, 3, {0, true}},
                                  {Trial, 3, {1, true}},
                                  {Trial, 3, {2, true}},
                                  {Trial, 3, {maxTrialSteps, true}}});
}();

using Tactics = std::span<const Tactic>;

/// The first few techniques: those that people use on a logic puzzle of this grade.
constexpr Tactics usualTechniques(int grade)
{
    constexpr std::array<std::size_t, 3> counts{2, 4, 7};
    return Tactics(techniques).first(counts.at(grade - 1));
}

/// The steps that the tactic finds on the board within a fixed amount of work, and the budget.
Chain findSteps(Knowledge &known, const Tactic &tactic, const Budget &budget);

/// Applies the step and adds it to the chain, if it still holds for those of its moves that are open.
bool adopt(Knowledge &known, Inference step, Chain &chain);

/// Takes step after step, always by the easiest tactic that has one, until the board is solved, or none
/// helps, or the budget is spent, or it has taken more than so many steps of grade 3.
void reasonOn(Knowledge &known, Tactics allowed, const Budget &budget, Chain &chain,
              int mostHardSteps = std::numeric_limits<int>::max());

enum class Effort : std::uint8_t { Glance, Search };
enum class NoPlan : std::uint8_t { Proved, Unknown };

/// Open moves that solve the board within the moves left. It is a small search for what the solvers cannot be
/// asked: a plan that does without certain moves.
tl::expected<std::vector<int>, NoPlan> findPlan(Knowledge &known, Effort effort, const Budget &budget);

/// The given step after which reasoning gets furthest. The moves must be open, and belong to one plan.
Inference bestGiven(Knowledge &known, std::span<const int> moves, const Budget &budget);

} // namespace flipwise::reasons
