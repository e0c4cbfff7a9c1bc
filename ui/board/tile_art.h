#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/scene.h"
#include "ui/look/theme.h"

#include <QFont>

namespace flipwise {

/// A tile of this width, around the origin.
QPainterPath tilePath(Layout::Shape shape, qreal width);
/// The board's bold face, at a size in pixels.
QFont boardFont(qreal size);
/// A few letters or digits in that face, around the origin.
QPainterPath textPath(const QString &text, qreal size);

/// A user's text without its control characters, which XML has no way to hold.
QString printable(QString text);

/// How the tiles of one puzzle look at one size. Everything is drawn around the origin.
struct TileArt
{
    /// Below this pitch, edges and glows are only noise.
    static constexpr qreal detailPitch = 20;
    /// How wide a tile's glow is, in pitches.
    static constexpr qreal glowSpan = 1.5;

    static TileArt of(const Theme &theme, const BoardLayout &layout, int states);

    /// A part of a tile in one colour.
    struct Part
    {
        QPainterPath path;
        QColor color;
    };

    QPainterPath body(Face face) const;
    /// The tile in plain colours, from the bottom up.
    std::vector<Part> parts(Face face) const;
    /// The same parts, with shading.
    void draw(QPainter &painter, Face face) const;
    void drawGlow(QPainter &painter, Face face) const;
    qreal opacity(Face face) const;
    /// Whether a dark line shows better on the tile than a pale one.
    bool isBright(Face face) const;

    /// Whether the middle of the tile is kept free for a map of its move, where that goes, and in which
    /// colour.
    bool hasMap(Face face) const;
    QRectF mapRect(Face face) const;
    QColor ink(Face face) const;
    /// How far from the middle, across and down, a badge lies in a corner of the tile.
    qreal cornerReach() const { return pitch * (shape == Layout::Shape::Square ? 0.29 : 0.24); }

    const Theme *theme = nullptr;
    qreal pitch = 0;
    int states = 2;
    Layout::Shape shape = Layout::Shape::Square;
    Layout::Handle handle = Layout::Handle::Cell;
    bool isWired = false;

    friend bool operator==(const TileArt &, const TileArt &) = default;
};

} // namespace flipwise
