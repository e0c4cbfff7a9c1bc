#include "ui/home/drawing.h"

#include "ui/board/board_picture.h"
#include "ui/look/glyphs.h"
#include "ui/look/painter_scope.h"

#include <QPainterPath>

namespace flipwise {

namespace {

/// In a square of 24.
QPainterPath emblemPath(Emblem emblem)
{
    QPainterPath path;
    const auto line = [&path](const QList<QPointF> &points) { path.addPolygon(QPolygonF(points)); };
    switch (emblem) {
    case Emblem::New:
        line({{12, 5}, {12, 19}});
        line({{5, 12}, {19, 12}});
        break;
    case Emblem::Pencil:
        line({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}});
        line({{13.5, 6.5}, {17.5, 10.5}});
        break;
    case Emblem::Stack:
        line({{12, 4}, {21, 8.5}, {12, 13}, {3, 8.5}, {12, 4}});
        line({{3, 12.5}, {12, 17}, {21, 12.5}});
        line({{3, 16.5}, {12, 21}, {21, 16.5}});
        break;
    case Emblem::Cup:
        line({{7, 9}, {7, 4}, {17, 4}, {17, 9}});
        path.arcTo(7, 4, 10, 10, 0, -180);
        line({{7, 6}, {3.5, 6}, {4, 9.5}, {7.5, 11.5}});
        line({{17, 6}, {20.5, 6}, {20, 9.5}, {16.5, 11.5}});
        line({{12, 14}, {12, 20}});
        line({{8, 20}, {16, 20}});
        break;
    case Emblem::Calendar:
        path.addRoundedRect(4, 5.5, 16, 15, 2.5, 2.5);
        line({{4, 10.5}, {20, 10.5}});
        line({{8.5, 3}, {8.5, 7}});
        line({{15.5, 3}, {15.5, 7}});
        break;
    case Emblem::Book:
        line({{12, 7},
              {8, 5},
              {3, 5},
              {3, 18},
              {8, 18},
              {12, 20},
              {16, 18},
              {21, 18},
              {21, 5},
              {16, 5},
              {12, 7},
              {12, 20}});
        break;
    case Emblem::Picture:
        path.addRoundedRect(3.5, 5, 17, 14, 2.5, 2.5);
        path.addEllipse(QPointF(15.5, 9.5), 1.3, 1.3);
        line({{4, 17}, {9, 11}, {13.5, 16}, {16, 14}, {20, 17.5}});
        break;
    case Emblem::Bars:
        line({{6, 19}, {6, 12}});
        line({{12, 19}, {12, 5}});
        line({{18, 19}, {18, 9}});
        break;
    case Emblem::Branches:
        line({{4, 20}, {12, 4}, {20, 20}});
        line({{8, 12}, {12, 20}});
        break;
    case Emblem::Tick:
        line({{5, 12.5}, {10, 17.5}, {19, 7}});
        break;
    }
    return path;
}

void fillBar(QPainter &painter, const QRectF &bar, const QColor &colour)
{
    const qreal radius = std::min(bar.width(), bar.height()) / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, radius, radius);
}

QColor trackColour(const Theme &theme)
{
    return mixed(theme.panel, theme.mutedText, 0.22F);
}

} // namespace

Drawing::Drawing(QSize size, Art art) : m_art(std::move(art))
{
    setFixedHeight(size.height());
    if (size.width() > 0)
        setFixedWidth(size.width());
}

void Drawing::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const PainterScope scope(painter);
    m_art(painter, rect());
}

Art emblemArt(Emblem emblem)
{
    return [emblem](QPainter &painter, const QRectF &area) {
        const Theme &theme = appearance::theme();
        const qreal side = std::min(area.width(), area.height());
        painter.translate(area.center());
        painter.scale(side / 40, side / 40);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.accent, 0.13F));
        painter.drawRoundedRect(QRectF(-20, -20, 40, 40), 10, 10);
        painter.translate(-12, -12);
        painter.strokePath(emblemPath(emblem),
                           QPen(theme.accent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
}

Art onwardArt()
{
    return [](QPainter &painter, const QRectF &area) {
        fillBar(painter, area, appearance::theme().accent);
        glyphIcon(Glyph::Play, true).paint(&painter, area.toRect().adjusted(11, 11, -11, -11));
    };
}

Art boardArt(Puzzle puzzle)
{
    return [puzzle = std::move(puzzle)](QPainter &painter, const QRectF &area) {
        paintBoardPicture(painter, area, puzzle, {}, area.height() / 3);
    };
}

Art mosaicArt(Puzzle puzzle, Mosaic mosaic)
{
    return [puzzle = std::move(puzzle), mosaic = std::move(mosaic)](QPainter &painter, const QRectF &area) {
        paintMosaic(painter, area, puzzle, mosaic);
    };
}

Art signArt(Puzzle puzzle, Hue hue)
{
    return [puzzle = std::move(puzzle), hue](QPainter &painter, const QRectF &area) {
        const QColor lit(static_cast<QRgb>(hue));
        Mosaic colours(puzzle.size().cellCount());
        for (const Cell cell : puzzle.board.cells())
            colours[puzzle.size().indexOf(cell)] =
                mixed(appearance::theme().panel, lit, puzzle.board.isLit(cell) ? 1 : 0.2F).rgb();
        paintMosaic(painter, area, puzzle, colours);
    };
}

Art scoreArt(int stars, bool hasCrown)
{
    return [stars, hasCrown](QPainter &painter, const QRectF &area) {
        const qreal crown = hasCrown ? area.height() * 1.3 : 0;
        const qreal left = area.center().x() - (3.1 * area.height() + crown) / 2;
        const QRectF row(left, area.top(), 3.1 * area.height(), area.height());
        paintStars(painter, row, stars);
        if (hasCrown)
            paintCrown(painter, {row.right(), area.top(), crown, area.height()});
    };
}

Art progressArt(std::vector<int> stars)
{
    return [stars = std::move(stars)](QPainter &painter, const QRectF &area) {
        const qreal gap = stars.size() > 16 ? 1 : 3;
        const Theme &theme = appearance::theme();
        const qreal step = (area.width() + gap) / static_cast<qreal>(stars.size());
        QRectF part(area.topLeft(), QSizeF(step - gap, area.height()));
        for (const int earned : stars) {
            fillBar(painter, part,
                    mixed(trackColour(theme), theme.lit.bottom,
                          earned == 0 ? 0 : 0.25F * static_cast<float>(earned + 1)));
            part.translate(step, 0);
        }
    };
}

Art shareArt(double strong, double faint)
{
    return [strong, faint](QPainter &painter, const QRectF &area) {
        const Theme &theme = appearance::theme();
        const auto fill = [&](double share, const QColor &colour) {
            if (share > 0)
                fillBar(
                    painter,
                    {area.topLeft(), QSizeF(std::max(area.height(), area.width() * share), area.height())},
                    colour);
        };
        fill(1, trackColour(theme));
        fill(strong + faint, mixed(trackColour(theme), theme.lit.bottom, 0.4F));
        fill(strong, theme.lit.bottom);
    };
}

void paintPlate(QPainter &painter, const QRectF &area, const QColor &fill, const QColor &edge)
{
    const Theme &theme = appearance::theme();
    const PainterScope scope(painter);
    // Where a plate has the page's own colour, only its edge shows it.
    const QColor usualEdge =
        theme.panel == theme.canvas ? theme.border : mixed(theme.panel, theme.border, 0.45F);
    painter.setPen(edge.isValid() ? edge : usualEdge);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

} // namespace flipwise
