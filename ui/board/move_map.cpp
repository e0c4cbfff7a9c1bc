#include "ui/board/move_map.h"

#include "ui/board/tile_art.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

constexpr int longestReach = 3;
constexpr int longestMappedRing = 16;

/// The short way, where edges meet.
Cell offsetBetween(const Puzzle &puzzle, Cell from, Cell to)
{
    const Cell offset{to.row - from.row, to.column - from.column};
    if (!puzzle.rules.wrap)
        return offset;
    const Cell half{puzzle.size().rows / 2, puzzle.size().columns / 2};
    const Cell shifted = puzzle.size().wrapped({offset.row + half.row, offset.column + half.column});
    return {shifted.row - half.row, shifted.column - half.column};
}

/// The flips on a board of this size, on which the tapped cell is `to`.
MoveMap mapAround(const Puzzle &puzzle, Move move, Size size, Cell to)
{
    const Cell from = puzzle.layout().spotOf(move).cell;
    MoveMap map{{{.states = puzzle.states(), .tiles = puzzle.rules.tiles}, Goal::On, Board(size)}, to};
    // The far corners of a slanted board would only make it wide.
    for (const Cell cell : map.steps.board.cells()) {
        if (puzzle.rules.tiles == Tiles::Hex
            && std::abs(cell.row - to.row + cell.column - to.column) > size.longerSide() / 2)
            map.steps.board.setState(cell, Board::hole);
    }
    for (const auto [cell, step] : puzzle.flipsOf(move)) {
        const Cell offset = offsetBetween(puzzle, from, cell);
        map.steps.board.setState({std::clamp(to.row + offset.row, 0, size.rows - 1),
                                  std::clamp(to.column + offset.column, 0, size.columns - 1)},
                                 step);
    }
    return map;
}

} // namespace

QString stepText(int step, int states)
{
    return step > 1 && step == states - 1 ? QStringLiteral("−1") : QStringLiteral("+%1").arg(step);
}

Puzzle lightsOf(const Puzzle &puzzle, Board board)
{
    const Layout layout(puzzle.rules, board.size());
    return {{.rule = layout.handle() == Layout::Handle::Switch ? Rule::Switches : Rule::Plus,
             .states = puzzle.states(),
             .wrap = layout.isRing(),
             .tiles = layout.tiles()},
            Goal::On,
            std::move(board)};
}

MoveMap MoveMap::typical(const Puzzle &puzzle)
{
    if (puzzle.layout().isWired()) {
        const std::vector<Move> moves = puzzle.moves();
        return moves.empty() ? MoveMap{{.board = Board({1, 1})}}
                             : of(puzzle, moves[moves.size() / 2], reachOfLinks(puzzle));
    }
    // One move in the middle of an empty board, cut to the cells that it changes.
    const int side = std::max(5, puzzle.rules.shape.size().longerSide());
    const bool isFlat = puzzle.size().rows == 1 && !(puzzle.rules.wrap && puzzle.rules.hasShape());
    Puzzle sample{puzzle.rules, Goal::On, Board({isFlat ? 1 : side, side})};
    sample.rules.wrap = false;
    sample.rules.locked.clear();
    const Cell middle{sample.size().rows / 2, side / 2};
    const Move move = sample.layout().moveAt({middle});
    Cell low = middle;
    Cell high = middle;
    for (const Cell cell : sample.changedBy(move)) {
        low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
        high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
    }
    return mapAround(sample, move, {high.row - low.row + 1, high.column - low.column + 1},
                     {middle.row - low.row, middle.column - low.column});
}

MoveMap MoveMap::of(const Puzzle &puzzle, Move move, int reach)
{
    const Layout layout = puzzle.layout();
    const Size size = puzzle.size();
    const Cell place = layout.spotOf(move).cell;
    const int side = 2 * reach + 1;
    if (!layout.isSwitch(place) && size.longerSide() > (layout.isRing() ? longestMappedRing : side)) {
        const int up = size.rows == 1 ? 0 : reach;
        return mapAround(puzzle, move, {2 * up + 1, side}, {up, reach});
    }
    MoveMap map{lightsOf(puzzle, puzzle.board.filled(0))};
    for (const auto [cell, step] : puzzle.flipsOf(move))
        map.steps.board.setState(cell, step);
    if (!layout.isSwitch(place))
        map.tapped = place;
    return map;
}

int MoveMap::reachOfLinks(const Puzzle &puzzle)
{
    int reach = 1;
    for (const auto &[cell, linked] : *puzzle.rules.links) {
        for (const Flip flip : linked) {
            const Cell offset = offsetBetween(puzzle, cell, flip.cell);
            reach = std::max({reach, std::abs(offset.row), std::abs(offset.column)});
        }
    }
    return std::min(reach, longestReach);
}

void MoveMap::paint(QPainter &painter, const QRectF &area, const QColor &ink) const
{
    const BoardLayout layout =
        BoardLayout::fitted(steps, area, area.width() / 2.4, painter.device()->devicePixelRatio());
    if (layout.pitch * painter.device()->devicePixelRatio() < 1)
        return;
    const std::vector<Cell> cells = steps.board.cells();
    const bool showsSteps =
        std::ranges::any_of(cells, [this](Cell cell) { return steps.board.state(cell) > 1; });
    const QPainterPath tile = tilePath(
        layout.model.shape(), layout.pitch - std::max(layout.pitch * 0.14, std::min(1.0, layout.pitch / 4)));

    const PainterScope scope(painter);
    QPainterPath changed;
    QPainterPath others;
    for (const Cell cell : cells) {
        const int step = steps.board.state(cell);
        const QPointF centre = layout.centre(cell);
        (step > 0 ? changed : others).addPath(tile.translated(centre));
        // What is added twice is cut out: a step, or a dot on the tapped cell.
        if (showsSteps && step > 0 && layout.pitch >= 13)
            changed.addPath(textPath(stepText(step, steps.states()), layout.pitch * 0.5).translated(centre));
        else if (cell == tapped)
            changed.addEllipse(centre, layout.pitch * 0.19, layout.pitch * 0.19);
    }
    painter.fillPath(others, withAlpha(ink, 0.17F));
    painter.fillPath(changed, ink);
}

} // namespace flipwise
