#pragma once

#include <QUndoStack>

namespace flipwise {

/// What Undo and Redo work on.
class Undoable
{
public:
    Undoable() = default;
    virtual ~Undoable() = default;
    Q_DISABLE_COPY_MOVE(Undoable)

    bool canUndo() const { return m_steps.canUndo(); }
    bool canRedo() const { return m_steps.canRedo(); }
    /// Those that were undone included.
    int stepCount() const { return m_steps.count(); }
    void undo() { seek(m_steps.index() - 1); }
    void redo() { seek(m_steps.index() + 1); }

protected:
    QUndoStack &steps() { return m_steps; }
    const QUndoStack &steps() const { return m_steps; }
    void push(QUndoCommand *step)
    {
        m_steps.push(step);
        settled();
    }
    /// Called once after each step, undo or redo, when the stack is at rest. Commands announce nothing.
    virtual void settled() = 0;

private:
    void seek(int index)
    {
        if (index < 0 || index > m_steps.count())
            return;
        m_steps.setIndex(index);
        settled();
    }

    QUndoStack m_steps;
};

} // namespace flipwise
