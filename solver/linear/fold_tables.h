#pragma once

#include "solver/linear/span.h"
#include "solver/linear/vector_code.h"

namespace flipwise::linear {

/// How many ways there are to choose a multiple of each pattern.
std::uint64_t choiceCount(std::span<const Pattern> patterns);
/// Adds the multiples that a number stands for. Its lowest digit goes with the first pattern.
void addChoice(Digits &sum, std::span<const Pattern> patterns, std::uint64_t choice);

/// What a fold works out once.
///
/// A move's cover is its digit in each pattern that is not chosen yet. Moves whose covers are equal, or unit
/// multiples of each other, advance in step, and form one term. A table has a row for each term and each
/// advance: what the term's moves cost then. Choosing one more pattern shortens the covers, so terms merge
/// and the table shrinks, until one row is left. The lanes of a row stand for the choices of a few further
/// patterns.
class FoldTables
{
public:
    /// The patterns have a digit for each move. The last of `folded` is chosen first.
    FoldTables(std::span<const Pattern> inLanes, std::span<const Pattern> folded, int moves, int states);

    /// In blocks.
    int width() const { return m_width; }
    /// What each single move costs. A lane that stands for no choice has the highest cost.
    const CostBlock *moveCosts() const { return m_moveCosts.data(); }
    /// From moveCosts() to the largest table, if the moves start at these counts.
    void enter(const Digits &start, RowSums &sums) const;

    /// From the table in which the patterns up to this one are open, for each of its multiples, to the next.
    std::span<const RowSums> folds(int pattern) const { return m_folds[pattern]; }
    /// Of the table in which this many patterns are open.
    int rowCount(int open) const;

private:
    struct Entry
    {
        int move = 0;
        int advance = 0;
    };

    void listMoveCosts(std::span<const Pattern> inLanes, int moves);

    int m_states;
    int m_width;
    std::vector<CostBlock> m_moveCosts;
    /// For each move, the block at which its rows start.
    std::vector<int> m_firstBlocks;
    std::vector<int> m_entryEnds;
    std::vector<Entry> m_entries;
    std::vector<std::vector<RowSums>> m_folds;
};

} // namespace flipwise::linear
