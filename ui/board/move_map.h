#pragma once

#include "solver/model/puzzle.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace flipwise {

/// What one move changes, as a diagram.
struct MoveMap
{
    /// The shape that all moves have, or where each has its own wiring, that of one of them.
    static MoveMap typical(const Puzzle &puzzle);
    /// Of a wired move: the cells up to `reach` away from it, or the whole board where that is no larger or
    /// the move is a switch.
    static MoveMap of(const Puzzle &puzzle, Move move, int reach);
    /// What of() needs to show every cell's links. Past a limit, far links are shown at the map's edge.
    static int reachOfLinks(const Puzzle &puzzle);

    /// It draws nothing where the cells would be too small to see.
    void paint(QPainter &painter, const QRectF &area, const QColor &ink) const;

    /// Each cell's state is the step that the move gives it.
    Puzzle steps;
    std::optional<Cell> tapped;
};

/// A step as people write it: "+2", or "−1" for one that turns a cell back.
QString stepText(int step, int states);

/// Only the lights of a puzzle, in these states: no moves, locks or rim.
Puzzle lightsOf(const Puzzle &puzzle, Board board);

} // namespace flipwise
