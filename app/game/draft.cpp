#include "app/game/draft.h"

namespace flipwise {

class Draft::Command : public QUndoCommand
{
public:
    Command(Draft &draft, Puzzle after, Edit edit, bool joinsLast)
        : m_draft(draft),
          m_before(draft.m_puzzle),
          m_after(std::move(after)),
          m_edit(edit),
          m_joinsLast(joinsLast)
    {}

    const Puzzle &before() const { return m_before; }
    int id() const override { return static_cast<int>(m_edit); }
    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Command *>(other);
        if (next->m_joinsLast)
            m_after = next->m_after;
        return next->m_joinsLast;
    }

private:
    void show(const Puzzle &puzzle)
    {
        m_draft.m_puzzle = puzzle;
        emit m_draft.changed();
    }

    Draft &m_draft;
    Puzzle m_before;
    Puzzle m_after;
    Edit m_edit;
    bool m_joinsLast;
};

void Draft::set(Puzzle puzzle)
{
    const int least = Rules{puzzle.rule()}.minSide();
    puzzle.board =
        puzzle.board.resized({std::max(puzzle.size().rows, least), std::max(puzzle.size().columns, least)});
    push(std::move(puzzle), Edit::Other, false);
}

void Draft::paint(Cell cell, bool lit, bool continuesStroke)
{
    Puzzle painted = m_puzzle;
    painted.board.setLit(cell, lit);
    push(std::move(painted), Edit::Stroke, continuesStroke);
}

void Draft::resize(Size size)
{
    const auto *last = static_cast<const Command *>(m_undoStack.command(m_undoStack.index() - 1));
    const Puzzle &whole = last && last->id() == static_cast<int>(Edit::Resize) ? last->before() : m_puzzle;
    push({{whole.rule()}, whole.goal, whole.board.resized(size)}, Edit::Resize, true);
}

void Draft::push(Puzzle puzzle, Edit edit, bool joinsLast)
{
    if (puzzle != m_puzzle)
        m_undoStack.push(new Command(*this, std::move(puzzle), edit, joinsLast));
}

} // namespace flipwise
