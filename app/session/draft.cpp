#include "app/session/draft.h"

namespace flipwise {

namespace {

/// At least as large as its rule needs. Locks and links lose the cells that are cut off.
Puzzle withSize(Puzzle puzzle, Size wanted)
{
    const int least = puzzle.rules.minSide();
    const Size size{std::max(wanted.rows, least), std::max(wanted.columns, least)};
    const auto isGone = [size](Cell cell) { return !size.contains(cell); };
    puzzle.board = puzzle.board.resized(size);
    if (puzzle.goal == Goal::Picture)
        puzzle.picture = puzzle.picture.resized(size);
    std::erase_if(puzzle.rules.locked, isGone);
    std::erase_if(puzzle.rules.links, [&](const auto &link) { return isGone(link.first); });
    for (auto &[cell, changed] : puzzle.rules.links)
        std::erase_if(changed, isGone);
    return puzzle;
}

} // namespace

class Draft::Command : public QUndoCommand
{
public:
    Command(Page &page, Page after, Edit edit, bool joinsLast)
        : m_page(page), m_before(page), m_after(std::move(after)), m_edit(edit), m_joinsLast(joinsLast)
    {}

    const Puzzle &before() const { return m_before.puzzle; }
    int id() const override { return static_cast<int>(m_edit); }
    void undo() override { m_page = m_before; }
    void redo() override { m_page = m_after; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Command *>(other);
        const bool joins = next->m_joinsLast && m_before.number == m_after.number;
        if (joins)
            m_after = next->m_after;
        return joins;
    }

private:
    Page &m_page;
    Page m_before;
    Page m_after;
    Edit m_edit;
    bool m_joinsLast;
};

void Draft::load(const Puzzle &puzzle)
{
    steps().clear();
    m_page = {puzzle, pageNumber()};
}

void Draft::set(const Puzzle &puzzle, bool continuesStroke)
{
    turnTo({withSize(puzzle, puzzle.size()), pageNumber()}, Edit::Other, continuesStroke);
}

void Draft::setBoard(Board board, bool continuesStroke)
{
    Puzzle edited = puzzle();
    edited.board = std::move(board);
    set(edited, continuesStroke);
}

void Draft::paint(Cell cell, int state, bool continuesStroke)
{
    Board board = puzzle().board;
    if (!board.isHole(cell))
        board.setState(cell, state);
    setBoard(std::move(board), continuesStroke);
}

void Draft::resize(Size size)
{
    const auto *last = static_cast<const Command *>(steps().command(steps().index() - 1));
    const Puzzle &whole = last && last->id() == static_cast<int>(Edit::Resize) ? last->before() : puzzle();
    turnTo({withSize(whole, size), pageNumber()}, Edit::Resize, true);
}

void Draft::replace(const Puzzle &puzzle)
{
    turnTo({withSize(puzzle, puzzle.size()), ++m_lastPageNumber});
}

void Draft::borrow(const Puzzle &puzzle)
{
    turnTo({puzzle, ++m_lastPageNumber, true});
}

void Draft::giveBack()
{
    while (isBorrowed())
        undo();
}

void Draft::turnTo(Page page, Edit edit, bool joinsLast)
{
    if (page.puzzle != puzzle())
        push(new Command(m_page, std::move(page), edit, joinsLast));
}

} // namespace flipwise
