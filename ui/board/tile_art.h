#pragma once

#include "ui/board/board_layout.h"
#include "ui/look/theme.h"

#include <QPainterPath>

namespace flipwise {

/// What one tile shows.
struct Face
{
    enum class Kind {
        Button,
        Locked,
        /// It has no move, though it is not locked: a small round lamp.
        Idle
    };

    /// Board::hole is one too.
    int state = 0;
    Kind kind = Kind::Button;

    friend auto operator<=>(const Face &, const Face &) = default;
};

/// How the tiles of one puzzle look at one size. Everything is drawn around the origin.
struct TileArt
{
    /// Below this pitch, edges and glows are only noise.
    static constexpr qreal detailPitch = 20;
    /// How wide a tile's glow is, in pitches.
    static constexpr qreal glowSpan = 1.5;

    static TileArt of(const Theme &theme, const BoardLayout &layout, const Puzzle &puzzle);

    /// A part of a tile in one colour.
    struct Shape
    {
        QPainterPath path;
        QColor color;
    };

    QPainterPath body(Face::Kind kind = Face::Kind::Button) const;
    /// The tile in plain colours, from the bottom up.
    std::vector<Shape> shapes(Face face) const;
    /// The same shapes, with shading.
    void draw(QPainter &painter, Face face) const;
    void drawGlow(QPainter &painter, int state) const;
    /// The small tile in a corner that says what a picture wants of the cell.
    void drawWanted(QPainter &painter, int state) const;

    /// Where a tile shows its links, and in which colour.
    QRectF mapRect() const;
    QColor ink(int state) const;

    const Theme *theme = nullptr;
    qreal pitch = 0;
    int states = 2;
    bool round = false;
    bool quartered = false;
    /// The middle of a tile is kept free for its links.
    bool mapped = false;
    /// The breadth of a wrapped board's rim, in pitches.
    qreal rim = 0;

    friend bool operator==(const TileArt &, const TileArt &) = default;
};

} // namespace flipwise
