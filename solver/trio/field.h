#pragma once

#include "solver/model/puzzle.h"
#include "solver/trio/square_plan.h"

namespace flipwise::trio {

/// A puzzle as the Trio solver sees it: the cells to flip, and the moves that holes and locks rule out.
/// A hole is a cell that is right already, and that no move may touch.
class Field
{
public:
    /// With every move allowed.
    Field(Board wrong) : m_wrong(std::move(wrong)) {}
    explicit Field(const Puzzle &puzzle);

    Size size() const { return m_wrong.size(); }
    const Board &wrong() const { return m_wrong; }

    bool hasBars() const { return m_bars.rows() > 0; }
    MoveSet barsAt(Cell square) const { return hasBars() ? m_bars.state(square) : 0; }
    /// Whether the plan flips just the wrong cells, with moves that are allowed.
    bool isClearedBy(const SquarePlan &plan) const;

    Field transposed() const;
    /// These columns, with other cells to flip.
    Field part(Columns columns, Board wrong) const;

private:
    Board m_wrong;
    /// A MoveSet for each square, or empty.
    Board m_bars;
};

} // namespace flipwise::trio
