#include "ui/board/mark_art.h"

#include "ui/board/outline.h"

#include <QPainter>

namespace flipwise {

namespace {

/// Of Theme::hues. Unlike the accent, it shows on lit and dark tiles in every theme.
constexpr std::size_t blueHue = 4;

QPainterPath crossPath(QPointF centre, qreal half)
{
    QPainterPath path;
    for (const QPointF arm : {QPointF(half, half), QPointF(half, -half)}) {
        path.moveTo(centre - arm);
        path.lineTo(centre + arm);
    }
    return path;
}

QPainterPath sparkle(qreal radius)
{
    QPainterPath path({0, -radius});
    for (const QPointF tip : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
        path.quadTo((path.currentPosition() + tip * radius) * 0.14, tip * radius);
    return path;
}

QPointF diagonalOf(Turn turn)
{
    return QPoint(columnStep(turn), rowStep(turn));
}

} // namespace

void drawDisc(QPainter &painter, QPointF centre, qreal radius, const QColor &color, const QColor &rim)
{
    painter.setPen(QPen(rim, std::clamp(radius / 5, 0.8, 2.0)));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
}

QPainterPath circlePath(QPointF centre, qreal radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

MarkArt::MarkArt(const Theme &theme, const BoardLayout &layout)
    : m_theme(&theme),
      m_cell{
          BoardLayout::Form::Grid, layout.quartered, {1, 1}, QPointF(1, 1) * -layout.pitch / 2, layout.pitch},
      m_round(layout.form == BoardLayout::Form::Ring),
      m_radius(layout.quartered ? std::min(layout.pitch * 0.25, 5 + layout.pitch * 0.11)
                                : std::min(layout.pitch * 0.36, 7 + layout.pitch * 0.14))
{}

bool MarkArt::isL(Mark::Kind kind) const
{
    return m_cell.quartered && (kind == Mark::Kind::Played || kind == Mark::Kind::Pattern);
}

qreal MarkArt::side(Mark::Kind kind) const
{
    if (isL(kind))
        return 2 * m_cell.pitch;
    if (kind == Mark::Kind::Look)
        return m_cell.pitch * 1.4 + 6;
    return m_cell.pitch + (kind == Mark::Kind::Cursor || kind == Mark::Kind::Next ? 10 : 4);
}

void MarkArt::stroke(QPainter &painter, const QPainterPath &path, const QColor &color, qreal width,
                     Qt::PenStyle style) const
{
    const qreal halo = std::clamp(width * 0.8, 1.2, 3.0);
    painter.strokePath(path, QPen(m_theme->canvas, width + halo, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, style, Qt::RoundCap, Qt::RoundJoin));
}

void MarkArt::strokePale(QPainter &painter, const QPainterPath &path, qreal width) const
{
    painter.strokePath(path, QPen(m_theme->dark.bottom, width + 2.4, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(Qt::white, width, Qt::SolidLine, Qt::RoundCap));
}

void MarkArt::draw(QPainter &painter, Mark::Kind kind, Turn turn, bool numbered) const
{
    const Theme &theme = *m_theme;
    const qreal scale = m_cell.pitch * (m_cell.quartered ? 0.5 : 1);
    switch (kind) {
    case Mark::Kind::Played:
        drawPlayed(painter, turn);
        break;
    case Mark::Kind::Pattern:
        drawPattern(painter, turn, numbered);
        break;
    case Mark::Kind::Look:
        drawLook(painter);
        break;
    case Mark::Kind::Cell:
        stroke(painter, frame(0.36), theme.accent, line(0.045, 1, 4));
        break;
    case Mark::Kind::Cross:
        stroke(painter, crossPath(spot(turn), scale * 0.16), theme.mutedText,
               line(m_cell.quartered ? 0.03 : 0.045, 1, 4));
        break;
    case Mark::Kind::Open:
        strokePale(painter, circlePath(spot(turn), scale * 0.24), line(0.04, 1, 4));
        break;
    case Mark::Kind::Struck:
        stroke(painter, crossPath(spot(turn), scale * 0.19), theme.warning,
               line(m_cell.quartered ? 0.04 : 0.06, 1.2, 5));
        break;
    case Mark::Kind::Preview:
        // It shows which quarter stands for this L.
        if (m_cell.quartered)
            drawDisc(painter, spot(turn), m_cell.pitch * 0.04, theme.text, theme.canvas);
        break;
    case Mark::Kind::Cursor:
        drawCursor(painter);
        break;
    case Mark::Kind::Ghost:
    case Mark::Kind::Spot:
        if (!numbered)
            drawDisc(painter, spot(turn), std::max(m_radius * 0.62, 1.7), theme.accent, theme.canvas);
        break;
    case Mark::Kind::Next:
        if (!numbered)
            stroke(painter, circlePath(spot(turn), scale * 0.25), theme.accent, line(0.057, 2.3, 5.7));
        break;
    }
}

MarkArt::Label MarkArt::label(Mark::Kind kind, Turn turn) const
{
    const Theme &theme = *m_theme;
    const qreal small = std::min(m_cell.pitch * 0.19, 4 + m_cell.pitch * 0.085);
    const qreal corner = m_cell.pitch * 0.47 - small;
    switch (kind) {
    case Mark::Kind::Played:
        return {m_cell.quartered ? spot(turn) : QPointF(corner, corner), small, theme.accent, theme.canvas,
                theme.onAccent};
    case Mark::Kind::Pattern:
        return {spot(turn), m_radius, theme.lamp, theme.hues.at(blueHue).bottom,
                theme.lamp.lightness() < 128 ? theme.text : theme.dark.bottom};
    case Mark::Kind::Cell:
        return {{-corner, corner}, small, theme.accent, theme.canvas, theme.onAccent};
    case Mark::Kind::Struck:
        return {m_cell.quartered ? spot(turn) - QPointF(columnStep(turn) * small * 1.6, 0)
                                 : QPointF(corner, -corner),
                small, theme.warning, theme.canvas, theme.canvas};
    case Mark::Kind::Ghost:
        return {spot(turn), m_radius, theme.selection, theme.accent, theme.accent};
    case Mark::Kind::Next:
        return {spot(turn), m_radius * 1.12, theme.accent, theme.canvas, theme.onAccent};
    default:
        return {spot(turn), m_radius, theme.panel, theme.text, theme.text};
    }
}

void MarkArt::drawOutline(QPainter &painter, Mark::Kind kind, const QPainterPath &outline) const
{
    if (kind == Mark::Kind::Preview) {
        painter.fillPath(outline, QColor(255, 255, 255, 26));
        stroke(painter, outline, m_theme->text, line(0.02, 1, 1.6));
    } else if (kind == Mark::Kind::Ghost) {
        stroke(painter, outline, m_theme->accent, line(0.03, 1.2, 3), Qt::DotLine);
    } else {
        stroke(painter, outline, m_theme->accent, line(0.05, 2, 5));
    }
}

QPainterPath MarkArt::frame(qreal half) const
{
    const qreal reach = m_cell.pitch * half;
    const qreal corner = m_round ? reach : m_cell.pitch * (half - 0.25);
    QPainterPath path;
    path.addRoundedRect(-reach, -reach, 2 * reach, 2 * reach, corner, corner);
    return path;
}

void MarkArt::drawPlayed(QPainter &painter, Turn turn) const
{
    const qreal pitch = m_cell.pitch;
    if (!m_cell.quartered) {
        const qreal reach = pitch * (m_round ? 0.25 : 0.3);
        drawDisc(painter, {reach, reach}, std::max(pitch * 0.068, 1.2), m_theme->hues.at(blueHue).bottom,
                 Qt::white);
        return;
    }
    // Each turn keeps its own distance from the edge, so that Ls that overlap can be told apart.
    const qreal inset = 0.11 + 0.025 * static_cast<int>(turn);
    const QPainterPath outline =
        outlineOf(m_cell, {{0, 0}, {rowStep(turn), 0}, {0, columnStep(turn)}}, inset);
    painter.translate(diagonalOf(turn) * -pitch / 2);
    painter.setOpacity(0.85);
    stroke(painter, outline, m_theme->accent, line(0.022, 0.6, 2));
}

void MarkArt::drawPattern(QPainter &painter, Turn turn, bool numbered) const
{
    const qreal pitch = m_cell.pitch;
    if (m_cell.quartered) {
        const QPointF elbow = diagonalOf(turn) * -pitch * 0.36;
        QPainterPath ribbon({-elbow.x() * 1.3, elbow.y()});
        ribbon.lineTo(elbow);
        ribbon.lineTo(elbow.x(), -elbow.y() * 1.3);
        stroke(painter, ribbon, m_theme->hues.at(static_cast<std::size_t>(turn)).bottom, pitch * 0.24);
        return;
    }
    const QColor blue = m_theme->hues.at(blueHue).bottom;
    QLinearGradient shade(0, -pitch / 2, 0, pitch / 2);
    shade.setStops({{0, blue.darker(104)}, {1, blue.darker(135)}});
    // Where there is room, the tile's own colour shows around it.
    const qreal side = pitch * (pitch >= TileArt::detailPitch ? 0.74 : 1);
    painter.fillPath(TileArt{m_theme, side, 2, m_round}.body(), shade);
    if (!numbered && pitch >= TileArt::detailPitch / 2)
        painter.fillPath(sparkle(side * 0.29), m_theme->lamp);
}

void MarkArt::drawLook(QPainter &painter) const
{
    constexpr int layers = 8;
    const QPainterPath edge = frame(0.46);
    for (int layer = 1; layer <= layers; ++layer)
        painter.strokePath(edge, QPen(withAlpha(m_theme->accent, 0.075F), m_cell.pitch * 0.05 * layer));
    stroke(painter, edge, m_theme->accent, line(0.05, 1.5, 5));
}

void MarkArt::drawCursor(QPainter &painter) const
{
    const qreal reach = std::max(m_cell.pitch * (m_round ? 0.28 : 0.35), 4.0);
    const qreal arm = reach * 0.42;
    QPainterPath brackets;
    for (const Turn turn : allTurns) {
        const QPointF corner = diagonalOf(turn) * reach;
        brackets.moveTo(corner - QPointF(columnStep(turn) * arm, 0));
        brackets.quadTo(corner, corner - QPointF(0, rowStep(turn) * arm));
    }
    strokePale(painter, brackets, line(0.035, 1.2, 3));
}

} // namespace flipwise
