#pragma once

#include "solver/model/puzzle.h"
#include "ui/board/mark.h"

namespace flipwise {

/// One of the editor's tools. Each shows a board, on which every cell has a number that a stroke can change.
class Brush
{
public:
    enum class Tool { Cells, Holes, Locks, Goal, Shape, Wires };

    explicit Brush(Tool tool = Tool::Cells) : m_tool(tool) {}

    Tool tool() const { return m_tool; }

    /// Tool::Wires changes the links of one cell, and nothing until one is picked.
    std::optional<Cell> picked(const Puzzle &puzzle) const;
    void pick(std::optional<Cell> cell) { m_picked = cell; }

    /// What the board shows in place of the puzzle: its goal, or its shape.
    std::optional<Puzzle> standIn(const Puzzle &puzzle) const;
    Marks marks(const Puzzle &puzzle) const;

    /// A state, or 1 for a hole, a lock or a link.
    int valueAt(const Puzzle &puzzle, Cell cell) const;
    /// What a click makes of that.
    int nextValueAt(const Puzzle &puzzle, Cell cell) const;

    /// The cells are those of the board on show.
    Puzzle painted(const Puzzle &puzzle, std::span<const Cell> cells, int value) const;
    Puzzle inverted(const Puzzle &puzzle) const;
    Puzzle cleared(const Puzzle &puzzle) const;

private:
    int valueCount(const Puzzle &puzzle) const;
    /// The tool's numbers. It has holes where the tool can change nothing.
    Board layer(const Puzzle &puzzle) const;
    Puzzle withLayer(Puzzle puzzle, const Board &values) const;

    Tool m_tool;
    std::optional<Cell> m_picked;
};

} // namespace flipwise
