#include "app/screens/editor/brush.h"

#include <algorithm>

namespace flipwise {

namespace {

/// The shape in the middle of a board of another size. Both have odd sides.
Board recentred(const Board &shape, Size size)
{
    return drawBoard(size, [&](Cell cell) {
        const Cell from{cell.row + (shape.rows() - size.rows) / 2,
                        cell.column + (shape.columns() - size.columns) / 2};
        return shape.size().contains(from) ? shape.state(from) : 0;
    });
}

Board plusShape(const Puzzle &puzzle)
{
    Board shape({puzzle.size().rows == 1 ? 1 : 3, 3});
    for (const Cell offset : puzzle.layout().neighbourOffsets()) {
        if (const Cell cell{offset.row + shape.rows() / 2, offset.column + 1}; shape.hasCell(cell))
            shape.setLit(cell, true);
    }
    return shape;
}

/// The tap's shape, with room around it. Rules that no shape can hold begin with the tapped cell alone.
Board shapeGrid(const Puzzle &puzzle)
{
    Board shape = puzzle.rule() == Rule::Plus ? plusShape(puzzle) : Board({1, 1}, 1);
    if (puzzle.rules.hasShape())
        shape = puzzle.rules.shape;
    const int side = std::clamp(std::max(shape.rows(), shape.columns()) + 2, 7, maxShapeSide);
    return recentred(shape, {puzzle.size().rows == 1 && shape.rows() == 1 ? 1 : side, side});
}

void setShape(Puzzle &puzzle, const Board &grid)
{
    Size size{1, 1};
    for (const Cell cell : grid.litCells()) {
        size = {std::max(size.rows, std::abs(2 * cell.row + 1 - grid.rows()) + 1),
                std::max(size.columns, std::abs(2 * cell.column + 1 - grid.columns()) + 1)};
    }
    const Board shape = recentred(grid, size);
    const bool isPlus = shape == plusShape(puzzle);
    puzzle.rules.rule = isPlus ? Rule::Plus : Rule::Custom;
    puzzle.rules.shape = isPlus ? Board() : shape;
    puzzle.rules.links = {};
}

/// What the links of a cell begin as under another rule: what a tap on it changes, locked or not.
class FirstLinks
{
public:
    explicit FirstLinks(const Puzzle &puzzle) : m_unlocked(puzzle)
    {
        // More would make a file too large to read again.
        constexpr int mostLinks = 100'000;
        const Size size = puzzle.size();
        const int each =
            puzzle.rule() == Rule::Lines ? size.rows + size.columns : puzzle.rules.shape.litCount();
        m_aloneOnly = puzzle.layout().handle() != Layout::Handle::Cell || each * size.cellCount() > mostLinks;
        m_unlocked.rules.locked.clear();
    }

    std::vector<Cell> of(Cell cell) const
    {
        return m_aloneOnly ? std::vector{cell} : m_unlocked.changedBy(m_unlocked.layout().moveAt({cell}));
    }

private:
    Puzzle m_unlocked;
    bool m_aloneOnly = false;
};

std::vector<Cell> linksOf(const Puzzle &puzzle, Cell cell)
{
    if (!puzzle.rules.hasLinks())
        return FirstLinks(puzzle).of(cell);
    Puzzle unlocked = puzzle;
    unlocked.rules.locked.clear();
    return unlocked.changedBy(puzzle.layout().moveAt({cell}));
}

void turnIntoLinks(Puzzle &puzzle, const auto &cellsOf)
{
    LinkMap links;
    for (const Cell cell : puzzle.board.cells()) {
        if (std::vector<Cell> changed = cellsOf(cell); !changed.empty())
            links.emplace_hint(links.end(), cell, wiringOf(changed));
    }
    puzzle.rules.rule = Rule::Custom;
    puzzle.rules.shape = {};
    puzzle.rules.links = std::move(links);
}

void setLinks(Puzzle &puzzle, Cell cell, const std::vector<Cell> &changed)
{
    if (!puzzle.rules.hasLinks())
        turnIntoLinks(puzzle, [first = FirstLinks(puzzle)](Cell other) { return first.of(other); });
    LinkMap links = *puzzle.rules.links;
    Wiring wiring = wiringOf(changed);
    // A link that stays keeps its step.
    for (const Flip old : links[cell])
        std::ranges::replace(wiring, Flip{old.cell}, old);
    links[cell] = std::move(wiring);
    puzzle.rules.links = std::move(links);
}

Board withLit(Board board, const auto &cells)
{
    for (const Cell cell : cells)
        board.setLit(cell, true);
    return board;
}

} // namespace

std::optional<Cell> Brush::picked(const Puzzle &puzzle) const
{
    return m_picked && puzzle.board.hasCell(*m_picked) ? m_picked : std::nullopt;
}

Board Brush::layer(const Puzzle &puzzle) const
{
    switch (m_tool) {
    case Tool::Cells:
        return puzzle.board;
    case Tool::Holes:
        return drawBoard(puzzle.size(), [&](Cell cell) { return int{puzzle.board.isHole(cell)}; });
    case Tool::Locks:
        return withLit(puzzle.board.filled(0), puzzle.rules.locked);
    case Tool::Goal:
        return puzzle.targets().front();
    case Tool::Shape:
        return shapeGrid(puzzle);
    case Tool::Wires:
        if (const auto cell = picked(puzzle))
            return withLit(puzzle.board.filled(0), linksOf(puzzle, *cell));
        break;
    }
    return Board(puzzle.size(), Board::hole);
}

Puzzle Brush::withLayer(Puzzle puzzle, const Board &values) const
{
    if (values == layer(puzzle))
        return puzzle;
    const std::vector<Cell> chosen = values.litCells();
    switch (m_tool) {
    case Tool::Cells:
        puzzle.board = values;
        break;
    case Tool::Holes:
        if (std::ssize(chosen) < puzzle.size().cellCount()) {
            puzzle.board = drawBoard(puzzle.size(), [&](Cell cell) {
                return values.isLit(cell) ? Board::hole : std::max(puzzle.board.state(cell), 0);
            });
        }
        break;
    case Tool::Locks:
        puzzle.rules.locked = {chosen.begin(), chosen.end()};
        break;
    case Tool::Goal:
        return puzzle.aimedAt(values);
    case Tool::Shape:
        setShape(puzzle, values);
        break;
    case Tool::Wires:
        setLinks(puzzle, *picked(puzzle), chosen);
        break;
    }
    return puzzle;
}

std::optional<Puzzle> Brush::standIn(const Puzzle &puzzle) const
{
    if (m_tool == Tool::Shape)
        return Puzzle{{.tiles = puzzle.rules.tiles}, Goal::On, layer(puzzle)};
    if (m_tool == Tool::Goal)
        return Puzzle{{.states = puzzle.states(), .wrap = puzzle.rules.wrap, .tiles = puzzle.rules.tiles},
                      Goal::On,
                      layer(puzzle)};
    return std::nullopt;
}

Marks Brush::marks(const Puzzle &puzzle) const
{
    if (m_tool == Tool::Shape) {
        const Size size = layer(puzzle).size();
        return {{Mark::Kind::Planned, Move{size.cellCount() / 2}}};
    }
    const auto cell = picked(puzzle);
    if (m_tool != Tool::Wires || !cell)
        return {};
    const Move move = puzzle.layout().moveAt({*cell});
    Marks marks = cellMarks(layer(puzzle).litCells(), Mark::Kind::Preview);
    marks.push_back({Mark::Kind::Planned, move});
    return marks;
}

int Brush::valueCount(const Puzzle &puzzle) const
{
    return m_tool == Tool::Cells || m_tool == Tool::Goal ? puzzle.states() : 2;
}

int Brush::valueAt(const Puzzle &puzzle, Cell cell) const
{
    return std::max(layer(puzzle).state(cell), 0);
}

int Brush::nextValueAt(const Puzzle &puzzle, Cell cell) const
{
    return (valueAt(puzzle, cell) + 1) % valueCount(puzzle);
}

Puzzle Brush::painted(const Puzzle &puzzle, std::span<const Cell> cells, int value) const
{
    Board values = layer(puzzle);
    for (const Cell cell : cells) {
        if (values.hasCell(cell))
            values.setState(cell, std::min(value, valueCount(puzzle) - 1));
    }
    return withLayer(puzzle, values);
}

Puzzle Brush::inverted(const Puzzle &puzzle) const
{
    return withLayer(puzzle, layer(puzzle).inverted(valueCount(puzzle)));
}

Puzzle Brush::cleared(const Puzzle &puzzle) const
{
    if (m_tool != Tool::Wires || picked(puzzle))
        return withLayer(puzzle, layer(puzzle).filled(0));
    Puzzle apart = puzzle;
    turnIntoLinks(apart, [](Cell cell) { return std::vector{cell}; });
    return apart;
}

} // namespace flipwise
