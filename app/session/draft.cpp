#include "app/session/draft.h"

#include "solver/generate/presets.h"

namespace flipwise {

namespace {

std::vector<Switch> withCount(std::vector<Switch> switches, int count)
{
    for (int index = 0; std::ssize(switches) < count; ++index) {
        if (std::ranges::count(switches, usualSwitchName(index), &Switch::name) == 0)
            switches.push_back({usualSwitchName(index)});
    }
    switches.resize(count);
    return switches;
}

/// A puzzle without a flaw: at least as large as its rule needs, and with nothing that names a missing cell
/// or state.
Puzzle cutTo(Puzzle puzzle, Draft::Extent wanted)
{
    const int least = puzzle.rules.minSide();
    Size size{std::max(wanted.size.rows, least), std::max(wanted.size.columns, least)};
    size.columns = std::min(size.columns, longestPlayableSide(size));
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
    if (puzzle.rule() == Rule::Switches) {
        std::vector<Switch> switches =
            withCount(*puzzle.rules.switches, std::clamp(wanted.switches, 1, maxSwitches));
        for (Switch &each : switches)
            std::erase_if(each.flips, [&](Flip flip) { return isGone(flip.cell); });
        puzzle.rules.switches = std::move(switches);
    }
    return puzzle;
}

/// Whether a cell that was lit, or was a hole, is no longer the same.
bool losesCells(const Board &before, const Board &now)
{
    return !cellsWhere(before.size(), [&](Cell cell) {
                return before.state(cell) != 0
                       && (!now.size().contains(cell) || now.state(cell) != before.state(cell));
            }).empty();
}

bool losesWiring(const Puzzle &before, const Rules &now)
{
    const Rules &rules = before.rules;
    for (std::size_t index = 0; const Switch &each : *rules.switches) {
        if (!each.flips.empty() && (index >= now.switches->size() || now.switches->at(index) != each))
            return true;
        ++index;
    }
    return (rules.hasShape() ? rules.shape != now.shape : rules.hasLinks() && rules.links != now.links)
           && !presetOf(before);
}

} // namespace

Draft::Extent Draft::Extent::of(const Puzzle &puzzle)
{
    return {puzzle.size(), static_cast<int>(puzzle.rules.switches->size())};
}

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
    const Extent extent = Extent::of(puzzle);
    Page page{cutTo(std::move(puzzle), extent), pageNumber()};
    if (m_page.puzzle.rules.hasLinks() && !page.puzzle.rules.hasLinks())
        page.original = std::make_shared<Puzzle>(m_page.puzzle);
    turnTo(std::move(page), Edit::Stroke, continuesStroke);
}

void Draft::setBoard(Board board)
{
    Puzzle edited = puzzle();
    edited.board = std::move(board);
    set(std::move(edited));
}

void Draft::adjust(const Puzzle &whole, Extent extent)
{
    const bool isResize = extent != wantedExtent() && whole.rule() == puzzle().rule()
                          && whole.rules.wrap == puzzle().rules.wrap;
    const auto original = m_page.uncut ? m_page.original : std::make_shared<Puzzle>(puzzle());
    turnTo({cutTo(whole, extent), pageNumber(), false, original, std::make_shared<Puzzle>(whole), extent},
           isResize ? Edit::Resize : Edit::Setting, isResize);
}

bool Draft::hidesWork() const
{
    const Puzzle &before = original();
    const Puzzle &now = puzzle();
    return losesCells(before.board, now.board) || losesCells(before.picture, now.picture)
           || !std::ranges::includes(now.rules.locked, before.rules.locked) || losesWiring(before, now.rules);
}

void Draft::replace(const Puzzle &puzzle)
{
    turnTo({cutTo(puzzle, Extent::of(puzzle)), ++m_lastPageNumber});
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
