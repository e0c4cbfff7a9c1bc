#pragma once

#include "ui/board/tile_art.h"

namespace flipwise {

/// How marks look on tiles of one art. Everything but outlines is drawn around the middle of the mark's cell.
class MarkArt
{
public:
    explicit MarkArt(const TileArt &tiles);

    /// Whether a point lies on the piece of a played L. It is measured in pitches from the middle of the
    /// elbow.
    static bool isOnPiece(Turn turn, Layout::Point point);
    /// How far from the middle draw() may reach, across and down.
    static qreal reach(Layout::Handle handle, qreal pitch);

    void draw(QPainter &painter, const Mark &mark, Turn turn, bool onBright) const;
    /// How far an outlined move advances the cell.
    void drawStep(QPainter &painter, int step) const;
    void drawOutline(QPainter &painter, Mark::Kind kind, const QPainterPath &outline) const;

private:
    /// A width that grows with the tiles, within limits.
    qreal line(qreal share, qreal least, qreal most) const
    {
        return std::clamp(m_tiles.pitch * share, least, most);
    }
    bool isL() const { return m_tiles.handle == Layout::Handle::Quarter; }

    /// No one colour stands out on every tile, so each line and shape lies on a halo of the canvas's.
    void stroke(QPainter &painter, const QPainterPath &path, const QColor &color, qreal width,
                Qt::PenStyle style = Qt::SolidLine) const;
    void fill(QPainter &painter, const QPainterPath &path, const QColor &color) const;
    /// Without a colour: dark on a bright tile, and white on any other.
    void strokePlain(QPainter &painter, const QPainterPath &path, qreal width, bool onBright) const;
    /// A text on a rounded ground. It draws nothing, and says so, where the text could not be read.
    bool drawTag(QPainter &painter, QPointF centre, const QString &text, qreal height, const QColor &ground,
                 const QColor &ink) const;
    bool drawCount(QPainter &painter, QPointF centre, int number, qreal height, const QColor &ground) const;

    void drawPiece(QPainter &painter, Turn turn, const QColor &color) const;
    void drawPlayed(QPainter &painter, QPointF spot, Turn turn, int number) const;
    QPainterPath openPath(QPointF spot, Turn turn) const;
    QPainterPath cursorPath() const;
    void drawStuck(QPainter &painter) const;

    TileArt m_tiles;
    const Theme &m_theme;
    /// Of the disc or diamond on a move's spot.
    qreal m_radius;
    /// Of a letter, a step or a count at the edge of a tile.
    qreal m_tagHeight;
};

} // namespace flipwise
