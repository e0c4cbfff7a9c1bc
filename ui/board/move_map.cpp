#include "ui/board/move_map.h"

#include "ui/board/board_layout.h"
#include "ui/look/painter_scope.h"
#include "ui/look/theme.h"

#include <QPainterPath>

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

} // namespace

MoveMap MoveMap::typical(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    if (rules.hasLinks()) {
        if (rules.links->empty())
            return {Board({1, 1}), {}};
        return ofLinks(puzzle, std::next(rules.links->begin(), std::ssize(*rules.links) / 2)->first,
                       reachOfLinks(puzzle));
    }
    // One move in the middle of an empty board that just holds it.
    Size size{3, 3};
    if (rules.hasShape())
        size = rules.shape.size();
    else if (rules.rule != Rule::Plus)
        size = rules.rule == Rule::Trio ? Size{2, 2} : Size{5, 5};
    if (puzzle.size().rows == 1)
        size.rows = rules.hasShape() && rules.wrap ? size.rows : 1;
    Puzzle sample{{.rule = rules.rule, .shape = rules.shape}, Goal::On, Board(size)};
    const Cell middle{(size.rows - 1) / 2, (size.columns - 1) / 2};
    sample.apply(sample.layout().moveAt({middle}));
    return {sample.board, middle};
}

MoveMap MoveMap::ofLinks(const Puzzle &puzzle, Cell cell, int reach)
{
    const Size size = puzzle.size();
    const int side = 2 * reach + 1;
    const Wiring &linked = puzzle.rules.links->at(cell);
    const bool asRing = puzzle.layout().isRing() && size.columns <= longestMappedRing;
    if (asRing || std::max(size.rows, size.columns) <= side) {
        MoveMap map{puzzle.board.filled(0), cell, asRing};
        for (const auto [other, step] : linked)
            map.cells.setLit(other, true);
        return map;
    }
    const int up = size.rows == 1 ? 0 : reach;
    MoveMap map{Board({2 * up + 1, side}), {up, reach}};
    for (const auto [other, step] : linked) {
        const Cell offset = offsetBetween(puzzle, cell, other);
        map.cells.setLit(
            {up + std::clamp(offset.row, -up, up), reach + std::clamp(offset.column, -reach, reach)}, true);
    }
    return map;
}

int MoveMap::reachOfLinks(const Puzzle &puzzle)
{
    int reach = 1;
    for (const auto &[cell, linked] : *puzzle.rules.links) {
        for (const auto [other, step] : linked) {
            const Cell offset = offsetBetween(puzzle, cell, other);
            reach = std::max({reach, std::abs(offset.row), std::abs(offset.column)});
            if (reach >= longestReach)
                return longestReach;
        }
    }
    return reach;
}

void MoveMap::paint(QPainter &painter, const QRectF &area, const QColor &ink) const
{
    const PainterScope scope(painter);
    const BoardLayout layout = BoardLayout::fitted({{.wrap = isRing}, Goal::On, cells}, area,
                                                   area.width() / 2.4, painter.device()->devicePixelRatio());
    const qreal gap = std::max(layout.pitch * 0.07, std::min(0.5, layout.pitch / 8));
    const qreal corner = layout.pitch * (isRing ? 0.5 : 0.2);
    QPainterPath changed;
    QPainterPath others;
    for (const Cell cell : cells.cells()) {
        (cells.isLit(cell) ? changed : others)
            .addRoundedRect(layout.cellRect(cell).adjusted(gap, gap, -gap, -gap), corner, corner);
    }
    // A hole in the tapped cell if that changes, and a dot on it if not.
    changed.addEllipse(layout.centre(tapped), layout.pitch * 0.19, layout.pitch * 0.19);
    painter.fillPath(others, withAlpha(ink, 0.17F));
    painter.fillPath(changed, ink);
}

} // namespace flipwise
