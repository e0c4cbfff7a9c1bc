#include "app/session/draft.h"

namespace flipwise {

namespace {

/// A puzzle without a flaw: at least as large as its rule needs, and with nothing that names a missing cell
/// or state.
Puzzle withSize(Puzzle puzzle, Size wanted)
{
    const int least = puzzle.rules.minSide();
    const Size size{std::max(wanted.rows, least), std::max(wanted.columns, least)};
    const int last = puzzle.states() - 1;
    const Board board = puzzle.board.resized(size);
    puzzle.board = drawBoard(size, [&](Cell cell) { return std::min(board.state(cell), last); });
    if (puzzle.board == Board(size, Board::hole))
        puzzle.board.setState({}, 0);

    const auto isGone = [&](Cell cell) { return !puzzle.board.hasCell(cell); };
    const Board picture = std::exchange(puzzle.picture, {}).resized(size);
    if (puzzle.goal == Goal::Picture) {
        puzzle.picture = drawBoard(size, [&](Cell cell) {
            return isGone(cell) ? Board::hole : std::clamp(picture.state(cell), 0, last);
        });
    }
    std::erase_if(puzzle.rules.locked, isGone);
    const auto isVoid = [&](const auto &link) { return isGone(link.first) || link.second.empty(); };
    const auto isBroken = [&](const auto &link) {
        return isVoid(link) || std::ranges::any_of(link.second, isGone, &Flip::cell);
    };
    // Links that are whole stay shared with the steps of undo.
    if (std::ranges::any_of(*puzzle.rules.links, isBroken)) {
        LinkMap links = *puzzle.rules.links;
        for (auto &[cell, changed] : links)
            std::erase_if(changed, [&](Flip flip) { return isGone(flip.cell); });
        std::erase_if(links, isVoid);
        puzzle.rules.links = std::move(links);
    }
    return puzzle;
}

} // namespace

class Draft::Command : public QUndoCommand
{
public:
    Command(Page &page, Page after, Edit edit, bool joinsLast)
        : m_page(page), m_before(page), m_after(std::move(after)), m_edit(edit), m_joinsLast(joinsLast)
    {}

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

void Draft::set(Puzzle puzzle, bool continuesStroke)
{
    const Size size = puzzle.size();
    turnTo({withSize(std::move(puzzle), size), pageNumber()}, Edit::Other, continuesStroke);
}

void Draft::setBoard(Board board, bool continuesStroke)
{
    Puzzle edited = puzzle();
    edited.board = std::move(board);
    set(std::move(edited), continuesStroke);
}

void Draft::paint(Cell cell, int state, bool continuesStroke)
{
    Board board = puzzle().board;
    if (!board.isHole(cell))
        board.setState(cell, state);
    setBoard(std::move(board), continuesStroke);
}

void Draft::adjust(const Puzzle &whole, Size size)
{
    const bool isResize =
        size != wantedSize() && whole.rule() == puzzle().rule() && whole.rules.wrap == puzzle().rules.wrap;
    turnTo({withSize(whole, size), pageNumber(), false, std::make_shared<Puzzle>(whole), size},
           isResize ? Edit::Resize : Edit::Setting, isResize);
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
