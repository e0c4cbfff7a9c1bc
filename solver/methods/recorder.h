#pragma once

#include "solver/methods/run_method.h"
#include "solver/search/budget.h"

namespace flipwise {

/// Plays a method's moves on a copy of the puzzle, and writes them down as a walkthrough.
class Recorder
{
public:
    /// The goal must not be Goal::Same.
    /// Makes room for `likelySteps` at once, because moving a million steps later cannot be interrupted.
    Recorder(const Puzzle &puzzle, Method method, std::size_t likelySteps = 0);

    Size size() const { return m_now.size(); }
    const Puzzle &now() const { return m_now; }
    bool isWrong(Cell cell) const { return m_now.isWrong(cell); }

    /// The steps that follow belong to this phase. One that gets no step is left out.
    void begin(Phase phase) { m_nextPhase = phase; }
    void play(Move move, AnyReason reason, std::vector<Cell> cells);
    void play(Spot spot, AnyReason reason, std::vector<Cell> cells)
    {
        play(now().layout().moveAt(spot), std::move(reason), std::move(cells));
    }
    void look(AnyReason reason, std::vector<Cell> cells);

    /// Why the method must end here, if it must.
    std::optional<GaveUp> overrun(const Budget &budget) const;

    Walkthrough finish() && { return std::move(m_walkthrough); }
    /// For a solution of this puzzle, whose goal may be Goal::Same.
    Walkthrough finishPlan(const Puzzle &puzzle, int lowerBound) &&;
    /// For a search, whose path is shortest.
    Walkthrough finishSearch(std::vector<int> boardsByDepth) &&;

private:
    void add(Step step);

    Puzzle m_now;
    Walkthrough m_walkthrough;
    std::optional<Phase> m_nextPhase;
};

/// Why a method whose tables take `bytes` must end here, if it must. A search passes its boards.
std::optional<GaveUp> overrun(const Budget &budget, std::size_t bytes,
                              const std::vector<int> &boardsByDepth = {});

} // namespace flipwise

/// The methods behind runMethod(). Each needs a solvable puzzle that it applies to. Only the
/// searches take Goal::Same.
namespace flipwise::methods {

MethodResult chase(const Puzzle &puzzle, const Budget &budget);
MethodResult sweep(const Puzzle &puzzle, const Budget &budget);
MethodResult rounds(const Puzzle &puzzle, const Budget &budget);
MethodResult aStar(const Puzzle &puzzle, const Budget &budget);
MethodResult bfs(const Puzzle &puzzle, const Budget &budget);

} // namespace flipwise::methods
