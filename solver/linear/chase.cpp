#include "solver/linear/chase.h"

#include <algorithm>
#include <optional>

namespace flipwise::linear {

namespace {

/// Keeps track of how many cells of each move are still open: neither a sink nor some move's own.
class OpenCells
{
public:
    OpenCells(const Equations &equations, const Budget &budget)
        : m_movesOver(equations.cellCount),
          m_isOpen(equations.cellCount, true),
          m_byCount(equations.cellCount + 1)
    {
        for (int move = 0; move < std::ssize(equations.changes) && !budget.isSpent(); ++move) {
            for (const Change change : equations.changes[move])
                m_movesOver[change.cell].push_back(move);
            m_counts.push_back(static_cast<int>(equations.changes[move].size()));
            m_byCount[m_counts.back()].push_back(move);
        }
    }

    bool contains(int cell) const { return m_isOpen[cell]; }
    int countOf(int move) const { return m_counts[move]; }

    void close(int cell)
    {
        m_isOpen[cell] = false;
        for (const int move : m_movesOver[cell]) {
            if (const int count = --m_counts[move]; count > 0) {
                m_byCount[count].push_back(move);
                m_fewest = std::min(m_fewest, count);
            }
        }
    }

    /// Of the moves that have any, one with the fewest.
    std::optional<int> nextMove()
    {
        for (; m_fewest < std::ssize(m_byCount); ++m_fewest) {
            for (std::vector<int> &moves = m_byCount[m_fewest]; !moves.empty(); moves.pop_back()) {
                if (m_counts[moves.back()] == m_fewest)
                    return moves.back();
            }
        }
        return std::nullopt;
    }

private:
    std::vector<std::vector<int>> m_movesOver;
    std::vector<bool> m_isOpen;
    std::vector<int> m_counts;
    /// A move stays listed under the counts that it had before.
    std::vector<std::vector<int>> m_byCount;
    int m_fewest = 1;
};

/// How often a step must be taken to advance a cell by one. None can that shares a divisor with the states.
std::optional<int> inverseOf(int step, int states)
{
    for (int times = 1; times < states; ++times) {
        if (times * step % states == 1)
            return times;
    }
    return std::nullopt;
}

} // namespace

Chase::Chase(Equations equations, const Budget &budget) : m_equations(std::move(equations))
{
    OpenCells open(m_equations, budget);
    std::vector<bool> isFree(m_equations.changes.size(), true);
    for (auto move = open.nextMove(); move && !budget.isSpent(); move = open.nextMove()) {
        const Change change = *std::ranges::find_if(m_equations.changes[*move],
                                                    [&](Change each) { return open.contains(each.cell); });
        const std::optional<int> times = inverseOf(change.step, m_equations.states);
        if (times && open.countOf(*move) == 1) {
            m_steps.push_back({*move, change.cell, *times});
            isFree[*move] = false;
        } else {
            m_sinks.push_back(change.cell);
        }
        open.close(change.cell);
    }
    for (int cell = 0; cell < m_equations.cellCount; ++cell) {
        if (open.contains(cell))
            m_sinks.push_back(cell);
    }
    for (int move = 0; move < std::ssize(isFree); ++move) {
        if (isFree[move])
            m_freeMoves.push_back(move);
    }
}

void Chase::make(int move, const Digits &counts, Lanes &missing) const
{
    for (const Change change : m_equations.changes[move])
        missing[change.cell].add(counts, m_equations.states - change.step);
}

void Chase::run(Lanes &missing, Lanes *counts, const Budget &budget) const
{
    Digits made;
    for (auto step = m_steps.rbegin(); step != m_steps.rend() && !budget.isSpent(); ++step) {
        made = missing[step->cell];
        if (made.isZero())
            continue;
        made.add(made, step->times - 1);
        make(step->move, made, missing);
        if (counts != nullptr)
            (*counts)[step->move] = made;
    }
}

void Chase::balance(Lanes &weights, const Budget &budget) const
{
    const int states = m_equations.states;
    for (const auto &[move, cell, times] : m_steps) {
        if (budget.isSpent())
            return;
        for (const Change change : m_equations.changes[move]) {
            if (change.cell != cell)
                weights[cell].add(weights[change.cell], states - change.step * times % states);
        }
    }
}

} // namespace flipwise::linear
