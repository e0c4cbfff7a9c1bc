#include "solver/linear/linear_solver.h"

#include "solver/linear/part_search.h"
#include "solver/linear/witness.h"

namespace flipwise::linear {

namespace {

Digits countsIn(const Plan &plan, const Equations &equations)
{
    Digits counts(equations.moveCount(), equations.states);
    auto next = plan.begin();
    for (int move = 0; move < counts.size(); ++move) {
        const auto made = std::ranges::equal_range(next, plan.end(), equations.moves[move]);
        counts.set(move, static_cast<int>(made.size()));
        next = made.end();
    }
    return counts;
}

void publish(const std::vector<PartSearch> &parts, Search &search)
{
    Plan plan;
    int bound = 0;
    for (const PartSearch &part : parts) {
        appendMoves(part.equations().moves, part.best(), plan);
        bound += part.bound();
    }
    if (parts.size() > 1)
        std::ranges::sort(plan);
    search.offer(std::move(plan), bound);
}

} // namespace

void appendMoves(std::span<const Move> moves, const Digits &counts, Plan &plan)
{
    for (int move = 0; move < counts.size(); ++move)
        plan.insert(plan.end(), counts[move], moves[move]);
}

Solver::Solver(const Puzzle &puzzle, const Budget &budget)
{
    for (Equations &equations : partsOf(puzzle, budget)) {
        if (!budget.isSpent())
            m_parts.emplace_back(std::move(equations), budget);
    }
}

tl::expected<Plan, Board> Solver::firstPlan(const Board &wrong, const Budget &budget) const
{
    Plan plan;
    const System *smallestUnsolvable = nullptr;
    for (const System &part : m_parts) {
        const Equations &equations = part.equations();
        if (const std::optional<Digits> counts = part.solve(equations.digitsOf(wrong), budget))
            appendMoves(equations.moves, *counts, plan);
        else if (smallestUnsolvable == nullptr
                 || equations.cellCount < smallestUnsolvable->equations().cellCount)
            smallestUnsolvable = &part;
    }
    if (smallestUnsolvable == nullptr) {
        if (m_parts.size() > 1)
            std::ranges::sort(plan);
        return plan;
    }

    const Equations &equations = smallestUnsolvable->equations();
    const Digits witness = smallWitness(*smallestUnsolvable, equations.digitsOf(wrong), budget);
    Board weights(wrong.size());
    for (int cell = 0; cell < witness.size(); ++cell)
        weights.setState(equations.cells[cell], witness[cell]);
    return tl::unexpected(std::move(weights));
}

void Solver::improve(const Board &wrong, const Plan &plan, Search &search) const
{
    const Budget &budget = search.budget();
    const Plan known = search.hasPlan() ? search.best().plan : plan;
    std::vector<PartSearch> parts;
    for (const System &system : m_parts) {
        const Equations &equations = system.equations();
        Digits start =
            std::min(countsIn(known, equations), countsIn(plan, equations),
                     [](const Digits &first, const Digits &second) { return first.sum() < second.sum(); });
        parts.emplace_back(system, equations.digitsOf(wrong), std::move(start), budget);
    }

    // Every part gets a little effort before any gets much, as the time may end at any moment.
    const ShareCallback onShare = [&](double share) { search.setFraction(share); };
    for (Bits effort = firstEffort; effort <= lastEffort; effort += effortStep) {
        for (PartSearch &part : parts) {
            // Publishing takes as long as the whole plan, which small parts do not repay.
            const bool isLarge = part.equations().cellCount * 16 >= wrong.size().cellCount();
            if (!part.isProved())
                part.improve(effort, onShare, [&] { isLarge ? publish(parts, search) : search.remind(); });
        }
        publish(parts, search);
        if (search.isProved() || budget.isSpent())
            return;
    }
}

} // namespace flipwise::linear
