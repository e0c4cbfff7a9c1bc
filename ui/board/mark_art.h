#pragma once

#include "ui/board/mark.h"
#include "ui/board/tile_art.h"

namespace flipwise {

/// How marks look on the tiles of one layout.
class MarkArt
{
public:
    /// Where a mark's number stands, from the middle of its cell, and how large a disc it has.
    struct Label
    {
        QPointF offset;
        qreal radius = 0;
        QColor disc;
        QColor rim;
        QColor ink;
    };

    MarkArt(const Theme &theme, const BoardLayout &layout);

    /// Whether draw() covers the three cells of an L, and not one cell.
    bool isL(Mark::Kind kind) const;
    /// The side of the square that draw() stays in.
    qreal side(Mark::Kind kind) const;
    /// The part of a mark that is the same wherever it lies, around the middle of its cell or of its L's
    /// square. Its number is drawn apart, on label().
    void draw(QPainter &painter, Mark::Kind kind, Turn turn, bool numbered) const;
    Label label(Mark::Kind kind, Turn turn) const;
    /// For a Ghost, a Preview or a Next.
    void drawOutline(QPainter &painter, Mark::Kind kind, const QPainterPath &outline) const;

    /// No one colour stands out on every tile, so each line lies on a wider one of the canvas's.
    void stroke(QPainter &painter, const QPainterPath &path, const QColor &color, qreal width,
                Qt::PenStyle style = Qt::SolidLine) const;

private:
    /// A width that grows with the tiles, within limits.
    qreal line(qreal share, qreal least, qreal most) const
    {
        return std::clamp(m_cell.pitch * share, least, most);
    }
    QPointF spot(Turn turn) const { return m_cell.spot({{}, turn}); }
    /// Pale on dark in every theme, as a thin dark line is lost on a dark tile.
    void strokePale(QPainter &painter, const QPainterPath &path, qreal width) const;
    QPainterPath frame(qreal half) const;
    void drawPlayed(QPainter &painter, Turn turn) const;
    void drawPattern(QPainter &painter, Turn turn, bool numbered) const;
    void drawLook(QPainter &painter) const;
    void drawCursor(QPainter &painter) const;

    const Theme *m_theme;
    /// Of one cell, around the origin.
    BoardLayout m_cell;
    bool m_round;
    /// Of a numbered spot.
    qreal m_radius;
};

/// A disc with a thin rim.
void drawDisc(QPainter &painter, QPointF centre, qreal radius, const QColor &color, const QColor &rim);
QPainterPath circlePath(QPointF centre, qreal radius);

} // namespace flipwise
