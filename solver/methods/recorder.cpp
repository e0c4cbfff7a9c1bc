#include "solver/methods/recorder.h"

#include <numeric>
#include <utility>

namespace flipwise {

Recorder::Recorder(const Puzzle &puzzle, Method method, std::size_t likelySteps)
    : m_now(puzzle), m_walkthrough{method, puzzle, puzzle}
{
    m_walkthrough.steps.reserve(likelySteps);
}

void Recorder::play(Move move, AnyReason reason, std::vector<Cell> cells)
{
    add({.move = move, .reason = std::move(reason), .cells = std::move(cells)});
    m_now.apply(move);
}

void Recorder::look(AnyReason reason, std::vector<Cell> cells)
{
    add({.reason = std::move(reason), .cells = std::move(cells)});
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

Walkthrough Recorder::finishPlan(const Puzzle &puzzle, int lowerBound) &&
{
    m_walkthrough.puzzle = puzzle;
    m_walkthrough.lowerBound = lowerBound;
    return std::move(m_walkthrough);
}

Walkthrough Recorder::finishSearch(std::vector<int> boardsByDepth) &&
{
    m_walkthrough.lowerBound = m_walkthrough.moveCount();
    m_walkthrough.boardsExplored = std::reduce(boardsByDepth.begin(), boardsByDepth.end());
    m_walkthrough.boardsByDepth = std::move(boardsByDepth);
    return std::move(m_walkthrough);
}

std::optional<GaveUp> overrun(const Budget &budget, std::size_t bytes, const std::vector<int> &boardsByDepth)
{
    GaveUp gaveUp{GaveUp::Cause::Memory};
    if (budget.isSpent())
        gaveUp.cause = budget.isStopped() ? GaveUp::Cause::Stopped : GaveUp::Cause::Time;
    else if (bytes <= budget.tableBytes())
        return std::nullopt;
    if (!boardsByDepth.empty())
        gaveUp.boardsExplored = std::reduce(boardsByDepth.begin(), boardsByDepth.end());
    gaveUp.boardsByDepth = boardsByDepth;
    return gaveUp;
}

} // namespace flipwise
