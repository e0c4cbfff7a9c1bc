#pragma once

#include "solver/model/puzzle.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace flipwise {

/// The shape of one move, as a diagram.
struct MoveMap
{
    /// The shape that all moves have, or where each cell has its own links, those of one cell.
    static MoveMap typical(const Puzzle &puzzle);
    /// The cells up to `reach` away from a cell with links, or the whole board where that is no larger.
    static MoveMap ofLinks(const Puzzle &puzzle, Cell cell, int reach);
    /// What ofLinks() needs to show every cell's links. Past a limit, far links are shown at the map's edge.
    static int reachOfLinks(const Puzzle &puzzle);

    void paint(QPainter &painter, const QRectF &area, const QColor &ink) const;

    /// Lit where the move changes a cell.
    Board cells;
    Cell tapped;
    bool isRing = false;
};

} // namespace flipwise
