#include "solver/methods/recorder.h"

#include <utility>

namespace flipwise {

Recorder::Recorder(const Puzzle &puzzle, Method method, std::size_t likelySteps)
    : m_now(puzzle), m_walkthrough{method, puzzle}
{
    m_walkthrough.steps.reserve(likelySteps);
}

void Recorder::play(Move move, Reason reason, std::vector<Cell> cells)
{
    add({.move = move, .reason = reason, .cells = std::move(cells)});
    m_now.apply(move);
}

void Recorder::look(Reason reason, std::vector<Cell> cells)
{
    add({.reason = reason, .cells = std::move(cells)});
}

void Recorder::add(Step step)
{
    if (const auto phase = std::exchange(m_nextPhase, std::nullopt))
        m_walkthrough.phases.push_back(*phase);
    step.phase = static_cast<int>(m_walkthrough.phases.size()) - 1;
    m_walkthrough.steps.push_back(std::move(step));
}

std::optional<GaveUp> Recorder::overrun(const Budget &budget) const
{
    constexpr std::size_t heapBytesOfStep = 48;
    return flipwise::overrun(budget, m_walkthrough.steps.size() * (sizeof(Step) + heapBytesOfStep));
}

std::optional<GaveUp> overrun(const Budget &budget, std::size_t bytes, std::optional<int> boardsExplored)
{
    if (budget.isSpent())
        return GaveUp{budget.isStopped() ? GaveUp::Cause::Stopped : GaveUp::Cause::Time, boardsExplored};
    if (bytes > budget.tableBytes())
        return GaveUp{GaveUp::Cause::Memory, boardsExplored};
    return std::nullopt;
}

} // namespace flipwise
