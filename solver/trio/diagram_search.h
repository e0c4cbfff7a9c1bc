#pragma once

#include "solver/trio/row_crosser.h"

#include <functional>

namespace flipwise::trio {

/// The profile programme with a Diagram for each row in place of a table, run from the top and from the
/// bottom. Near its start a side's diagrams are exact. Further on they understate some costs, to stay narrow,
/// and so give a lower bound. Each side guides the other as to which costs matter.
class DiagramSearch
{
public:
    /// Is given a lower bound in moves, and says whether to go on.
    using BoundCallback = std::function<bool(int bound)>;

    /// The field must have a plan. Work that would not fit the memory or the budget is left undone.
    DiagramSearch(const Field &field, std::size_t bytes, const Budget &budget, BoundCallback onBound);

    /// Carries the exact diagrams on from both edges, as far as they stay this narrow.
    void extend(std::size_t mostNodes);
    /// Whether they have met, so that the next round is likely to be the last.
    bool isExact() const;

    /// The highest so far.
    int bound() const { return m_bound; }

    /// A pass up the board that renews the guide, and a sharp pass down. That raises the bound or else finds
    /// a shortest plan, unless it needs more nodes than these. Any other plan that it returns is a poor one.
    std::optional<SquarePlan> playRound(std::size_t mostNodes);

private:
    /// The diagrams that run away from one edge of the board, by their distance from it.
    struct Side
    {
        int rowAt(int index) const { return isTop ? index : std::ssize(diagrams) - 1 - index; }

        bool isTop = false;
        /// Those that have not been reached have no levels.
        std::vector<Diagram> diagrams;
        int exactCount = 1;
    };

    Side sideFrom(bool isTop) const;
    const Side &oppositeOf(const Side &side) const { return side.isTop ? m_bottom : m_top; }
    Crossing crossingTo(const Side &side, int index) const;
    /// Remakes a side's diagrams from its last exact one up to `end`. Returns whether it got there.
    bool pass(Side &side, int end, JoinOptions options);
    /// Makes a side's diagram for this row from the one before. Returns false to end the pass.
    bool advance(Side &side, int index, JoinOptions &options);
    bool keep(Diagram diagram, Diagram &place);
    std::optional<SquarePlan> trace() const;

    const Field &m_field;
    const Budget &m_budget;
    int m_rows;
    int m_wrongCount;
    BoundCallback m_onBound;
    std::size_t m_freeBytes;
    int m_bound = 0;
    std::size_t m_round = 0;
    /// Since the bound last rose.
    int m_idleRounds = 0;
    Side m_top;
    Side m_bottom;
    RowCrosser m_crosser;
};

} // namespace flipwise::trio
