#pragma once

#include "solver/linear/system.h"
#include "solver/search/search.h"

#include <tl/expected.hpp>

namespace flipwise::linear {

/// Each move, as often as its digit says.
void appendMoves(std::span<const Move> moves, const Digits &counts, Plan &plan);

/// The lengths of all plans for one part, however wasteful, differ by multiples of this. It divides the
/// states.
int lengthStep(const System &system, std::span<const Pattern> quietPatterns);

/// The general solver, for one set of rules on one outline of a board. Boards passed to it have that outline,
/// and hold each cell's missing advances.
class Solver
{
public:
    /// Does the elimination. It is of no use once the budget is spent, or after a stop.
    Solver(const Puzzle &puzzle, const Budget &budget);
    explicit Solver(const Puzzle &puzzle, const std::stop_token &stop = {})
        : Solver(puzzle, Budget::untilStopped(stop))
    {}

    std::span<const System> parts() const { return m_parts; }

    /// Any plan at all, or the weights of a small witness. It is of no use once the budget is spent.
    tl::expected<Plan, Board> firstPlan(const Board &wrong, const Budget &budget) const;
    /// Hands the search ever better plans and bounds, starting from its own or this one.
    void improve(const Board &wrong, const Plan &plan, Search &search) const;

private:
    std::vector<System> m_parts;
};

} // namespace flipwise::linear
