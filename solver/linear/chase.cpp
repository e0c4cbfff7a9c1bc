#include "solver/linear/chase.h"

#include <algorithm>
#include <optional>

namespace flipwise::linear {

namespace {

/// Keeps track of how many cells of each move are still open: neither a sink nor some move's own.
class OpenCells
{
public:
    OpenCells(const Equations &equations, const std::stop_token &stop)
        : m_movesOver(equations.cellCount),
          m_isOpen(equations.cellCount, true),
          m_byCount(equations.cellCount + 1)
    {
        for (int move = 0; move < std::ssize(equations.changes) && !stop.stop_requested(); ++move) {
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

} // namespace

Chase::Chase(Equations equations, const std::stop_token &stop) : m_equations(std::move(equations))
{
    OpenCells open(m_equations, stop);
    std::vector<bool> isFree(m_equations.changes.size(), true);
    for (auto move = open.nextMove(); move && !stop.stop_requested(); move = open.nextMove()) {
        const Change change = *std::ranges::find_if(m_equations.changes[*move],
                                                    [&](Change each) { return open.contains(each.cell); });
        if (open.countOf(*move) == 1) {
            m_steps.push_back({*move, change});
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
        missing[change.cell].add(counts, m_equations.states - change.amount);
}

void Chase::run(Lanes &missing, Lanes *counts, const std::stop_token &stop) const
{
    Digits made;
    for (auto step = m_steps.rbegin(); step != m_steps.rend() && !stop.stop_requested(); ++step) {
        // An amount is 1 or -1, so it is its own inverse.
        made = missing[step->own.cell];
        if (made.isZero())
            continue;
        made.add(made, step->own.amount - 1);
        make(step->move, made, missing);
        if (counts != nullptr)
            (*counts)[step->move] = made;
    }
}

void Chase::balance(Lanes &weights) const
{
    const int states = m_equations.states;
    for (const auto &[move, own] : m_steps) {
        for (const Change change : m_equations.changes[move]) {
            if (change.cell != own.cell)
                weights[own.cell].add(weights[change.cell], states - change.amount * own.amount % states);
        }
    }
}

} // namespace flipwise::linear
