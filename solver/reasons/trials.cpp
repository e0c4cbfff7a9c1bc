#include "solver/reasons/finders.h"

#include <algorithm>

namespace flipwise::reasons {

namespace {

/// Follows one supposition, in every order of its consequences, to a dead end.
class TrialSearch
{
public:
    TrialSearch(Knowledge &known, bool isWide, const Budget &budget)
        : m_known(known), m_budget(budget), m_start(known.mark()), m_isWide(isWide)
    {}

    std::optional<Inference> refute(int move, bool play, int steps)
    {
        const Knowledge::Supposition supposition(m_known, move, play);
        if (!follow(steps, m_start))
            return std::nullopt;
        m_trial.plays = !play;
        m_trial.moves = {move};
        m_trial.isTrial = true;
        std::ranges::reverse(m_trial.after);
        return std::move(m_trial);
    }

private:
    /// A supposition that forces more at once is no story that a person would follow.
    static constexpr std::size_t mostBranches = 8;

    /// Calls visit() for the cells of the moves settled since the mark, until it returns true.
    bool anyTouched(int mark, auto visit) const
    {
        for (int i = mark; i < m_known.mark(); ++i) {
            if (std::ranges::any_of(m_known.table().cellsOf(m_known.trail()[i].move), visit))
                return true;
        }
        return false;
    }

    bool endAt(Why why, std::vector<int> cells)
    {
        m_trial.why = why;
        m_trial.cells = std::move(cells);
        return true;
    }

    bool isStranded(int cell)
    {
        return m_known.openOver(cell) == 0 && m_known.isWrong(cell) && endAt(Why::Parity, {cell});
    }

    bool hasUnlikeTwin(int cell)
    {
        const std::span<const int> moves = m_known.table().movesOver(cell);
        const auto open = std::ranges::find_if(moves, [&](int move) { return m_known.isOpen(move); });
        return open != moves.end() && std::ranges::any_of(m_known.table().cellsOf(*open), [&](int other) {
                   return m_known.hash(other) == m_known.hash(cell)
                          && m_known.isWrong(other) != m_known.isWrong(cell)
                          && endAt(Why::Parity, {std::min(cell, other), std::max(cell, other)});
               });
    }

    bool findDeadEnd(int mark)
    {
        if (anyTouched(mark, [&](int cell) { return isStranded(cell); }))
            return true;
        if (m_known.isOutOfMoves())
            return endAt(Why::Count, {});
        if (!m_isWide)
            return false;
        if (anyTouched(mark, [&](int cell) { return hasUnlikeTwin(cell); }))
            return true;
        std::vector<int> apart = tooManyApart(m_known);
        return !apart.empty() && endAt(Why::Count, std::move(apart));
    }

    Chain forcedSteps()
    {
        Chain steps;
        findCounts(m_known, m_isWide, m_budget, steps);
        if (m_isWide)
            findApart(m_known, steps);
        anyTouched(m_start, [&](int cell) {
            const auto before = std::ssize(steps);
            findLastMove(m_known, cell, steps);
            if (m_isWide) {
                findPairs(m_known, cell, steps);
                findTriples(m_known, cell, steps);
            }
            const auto isRepeat = [&](const Inference &step) {
                return std::any_of(steps.begin(), steps.begin() + before,
                                   [&](const Inference &earlier) { return earlier.moves == step.moves; });
            };
            steps.erase(std::remove_if(steps.begin() + before, steps.end(), isRepeat), steps.end());
            return steps.size() >= mostBranches;
        });
        return steps;
    }

    // NOLINTNEXTLINE(misc-no-recursion): at most maxTrialSteps deep.
    bool follow(int steps, int lastMark)
    {
        if (steps == 0)
            return findDeadEnd(lastMark);
        for (Inference &step : forcedSteps()) {
            if (steps > 1 && m_budget.isSpent())
                break;
            const int mark = m_known.mark();
            const Knowledge::Supposition supposition(m_known);
            apply(m_known, step);
            if (m_known.left() >= 0 && follow(steps - 1, mark)) {
                m_trial.after.push_back(std::move(step));
                return true;
            }
        }
        return false;
    }

    Knowledge &m_known;
    const Budget &m_budget;
    int m_start;
    bool m_isWide;
    Inference m_trial;
};

} // namespace

void findTrial(Knowledge &known, int move, Depth depth, const Budget &budget, Chain &found)
{
    if (!known.isOpen(move))
        return;
    for (const bool play : {true, false}) {
        if (auto trial = TrialSearch(known, depth.isWide, budget).refute(move, play, depth.steps)) {
            found.push_back(std::move(*trial));
            return;
        }
    }
}

} // namespace flipwise::reasons
