#pragma once

#include "solver/model/puzzle.h"

#include <QUndoStack>

namespace flipwise {

/// The puzzle in the editor, with its undo history.
class Draft : public QObject
{
    Q_OBJECT

public:
    explicit Draft(Puzzle puzzle) : m_puzzle(std::move(puzzle)) {}

    const Puzzle &puzzle() const { return m_puzzle; }
    QUndoStack &undoStack() { return m_undoStack; }

    /// A board that is too small for its rule grows.
    void set(Puzzle puzzle);
    void setBoard(Board board) { set({{m_puzzle.rule()}, m_puzzle.goal, std::move(board)}); }
    /// A whole stroke is one step of undo.
    void paint(Cell cell, bool lit, bool continuesStroke);
    /// Cells that one resize cuts off come back with the next, until something else changes.
    void resize(Size size);

signals:
    void changed();

private:
    class Command;
    enum class Edit { Other, Stroke, Resize };

    void push(Puzzle puzzle, Edit edit, bool joinsLast);

    Puzzle m_puzzle;
    QUndoStack m_undoStack;
};

} // namespace flipwise
