#include "ui/board/outline.h"

#include <QLineF>

namespace flipwise {

namespace {

/// Right, down, left and up: each is a right turn from the one before.
constexpr std::array<Cell, 4> headingSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

Cell stepped(Cell cell, int heading)
{
    const Cell step = headingSteps.at(heading % 4);
    return {cell.row + step.row, cell.column + step.column};
}

QPointF vectorOf(int heading)
{
    const Cell step = stepped({}, heading);
    return QPoint(step.column, step.row);
}

/// A side of a cell, walked with the cell on the right hand.
struct Side
{
    Cell cell;
    int heading = 0;

    friend auto operator<=>(const Side &, const Side &) = default;
};

/// With the places beyond the edges that show how two of the cells are neighbours.
std::set<Cell> placesOf(const BoardLayout &layout, const std::vector<Cell> &cells)
{
    std::set<Cell> places(cells.begin(), cells.end());
    if (layout.form != BoardLayout::Form::Wrapped)
        return places;
    for (const Cell cell : cells) {
        for (int heading = 0; heading < 4; ++heading) {
            const Cell next = stepped(cell, heading);
            const Cell twin = layout.size.wrapped(next);
            if (twin != next && twin != cell && places.contains(twin))
                places.insert(next);
        }
    }
    return places;
}

/// The rounded corner at the end of a side.
void addCorner(QPainterPath &loop, const BoardLayout &layout, Side side, bool outer, qreal inset)
{
    const QPointF onward = vectorOf(side.heading) * layout.pitch;
    const QPointF outward = vectorOf(side.heading + 3) * layout.pitch;
    QPointF corner =
        layout.centre(side.cell) + outward * (0.5 - inset) + onward * (outer ? 0.5 - inset : 0.5 + inset);
    // Outer corners follow a tile's curve; inner ones must stay in the gap between tiles.
    qreal radius = outer ? 0.27 - inset / 2 : 0.12;
    if (!layout.size.contains(side.cell) && layout.form == BoardLayout::Form::Wrapped) {
        const QRectF rim = layout.bounds();
        corner = {std::clamp(corner.x(), rim.left(), rim.right()),
                  std::clamp(corner.y(), rim.top(), rim.bottom())};
        radius = std::min(radius, 0.18);
    }
    if (loop.elementCount() == 0)
        loop.moveTo(corner - onward * radius);
    else
        loop.lineTo(corner - onward * radius);
    loop.quadTo(corner, corner + outward * (outer ? -radius : radius));
}

QPainterPath gridOutline(const BoardLayout &layout, const std::set<Cell> &places, qreal inset)
{
    std::set<Side> unwalked;
    for (const Cell cell : places) {
        for (int heading = 0; heading < 4; ++heading) {
            if (!places.contains(stepped(cell, heading + 3)))
                unwalked.insert({cell, heading});
        }
    }

    QPainterPath path;
    while (!unwalked.empty()) {
        QPainterPath loop;
        for (Side side = *unwalked.begin(); unwalked.erase(side) > 0;) {
            const Cell ahead = stepped(side.cell, side.heading);
            const Cell across = stepped(ahead, side.heading + 3);
            const bool outer = !places.contains(ahead);
            if (!outer && !places.contains(across)) {
                side.cell = ahead;
                continue;
            }
            addCorner(loop, layout, side, outer, inset);
            side = outer ? Side{side.cell, (side.heading + 1) % 4} : Side{across, (side.heading + 3) % 4};
        }
        loop.closeSubpath();
        path.addPath(loop);
    }
    return path;
}

QPainterPath ringOutline(const BoardLayout &layout, const std::set<Cell> &places, qreal inset)
{
    const auto around = [](QPointF centre, qreal radius) {
        return QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius);
    };
    const auto has = [&](int column) { return places.contains(layout.size.wrapped({0, column})); };
    const qreal half = layout.pitch * (0.52 - inset);
    const QRectF outer = around(layout.bounds().center(), layout.ringRadius() + half);
    const QRectF inner = around(layout.bounds().center(), layout.ringRadius() - half);

    QPainterPath path;
    if (std::ssize(places) == layout.size.columns) {
        path.addEllipse(outer);
        path.addEllipse(inner);
    }
    for (const Cell first : places) {
        if (has(first.column - 1))
            continue;
        Cell last = first;
        while (has(last.column + 1))
            ++last.column;
        const qreal from = layout.ringAngle(first.column);
        const qreal to = layout.ringAngle(last.column);
        path.arcMoveTo(outer, from);
        path.arcTo(outer, from, to - from);
        path.arcTo(around(layout.centre(last), half), to, -180);
        path.arcTo(inner, to, from - to);
        path.arcTo(around(layout.centre(first), half), from + 180, -180);
        path.closeSubpath();
    }
    return path;
}

} // namespace

QPainterPath outlineOf(const BoardLayout &layout, const std::vector<Cell> &cells, qreal inset)
{
    const std::set<Cell> places = placesOf(layout, cells);
    return layout.form == BoardLayout::Form::Ring ? ringOutline(layout, places, inset)
                                                  : gridOutline(layout, places, inset);
}

} // namespace flipwise
