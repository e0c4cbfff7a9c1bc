#include "ui/board/mark_art.h"

#include "ui/board/move_map.h"

#include <QPainter>

namespace flipwise {

namespace {

// A piece lies in the quarters of its three cells that meet in the middle of their square. So only pieces of
// one square overlap, and none hides another's elbow. Its measures are from the middle of the elbow's cell.
constexpr qreal pieceCorner = 0.17;
constexpr qreal pieceTip = 0.72;
constexpr qreal pieceWidth = 0.17;

/// Of Theme::hues: blue, teal, pink and grey.
constexpr std::array<std::size_t, 4> pieceHues{4, 0, 1, 6};

QPointF diagonalOf(Turn turn)
{
    return QPoint(columnStep(turn), rowStep(turn));
}

QPainterPath discPath(QPointF centre, qreal radius)
{
    return tilePath(Layout::Shape::Disc, 2 * radius).translated(centre);
}

QPainterPath crossPath(QPointF centre, qreal half)
{
    QPainterPath path;
    for (const QPointF arm : {QPointF(half, half), QPointF(half, -half)}) {
        path.moveTo(centre - arm);
        path.lineTo(centre + arm);
    }
    return path;
}

QPen roundPen(const QColor &color, qreal width, Qt::PenStyle style = Qt::SolidLine)
{
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

MarkArt::MarkArt(const TileArt &tiles)
    : m_tiles(tiles),
      m_theme(*tiles.theme),
      m_radius(std::max(1.7, isL() ? std::min(tiles.pitch * 0.2, 3 + tiles.pitch * 0.11)
                                   : std::min(tiles.pitch * 0.32, 5 + tiles.pitch * 0.15))),
      m_tagHeight(std::min(tiles.pitch * 0.6, 9 + tiles.pitch * 0.17))
{}

bool MarkArt::isOnPiece(Turn turn, Layout::Point point)
{
    const auto [across, along] = std::minmax({point.x * columnStep(turn), point.y * rowStep(turn)});
    return std::hypot(across - pieceCorner, along - std::clamp(along, pieceCorner, pieceTip - 0.04))
           < pieceWidth / 2;
}

qreal MarkArt::reach(Layout::Handle handle, qreal pitch)
{
    return pitch * (handle == Layout::Handle::Quarter ? pieceTip + pieceWidth : 0.62) + 7;
}

void MarkArt::stroke(QPainter &painter, const QPainterPath &path, const QColor &color, qreal width,
                     Qt::PenStyle style) const
{
    painter.strokePath(path, roundPen(m_theme.canvas, width + std::clamp(width * 0.8, 1.2, 3.0)));
    painter.strokePath(path, roundPen(color, width, style));
}

void MarkArt::fill(QPainter &painter, const QPainterPath &path, const QColor &color) const
{
    painter.strokePath(path, roundPen(m_theme.canvas, line(0.045, 1.2, 4)));
    painter.fillPath(path, color);
}

void MarkArt::strokePlain(QPainter &painter, const QPainterPath &path, qreal width, bool onBright) const
{
    const QColor dark = m_theme.dark.bottom;
    const QColor halo = onBright ? withAlpha(Qt::white, 0.35F) : withAlpha(dark, 0.8F);
    painter.strokePath(path, roundPen(halo, width + line(0.04, 1.2, 2.6)));
    painter.strokePath(path, roundPen(onBright ? dark : Qt::white, width));
}

bool MarkArt::drawTag(QPainter &painter, QPointF centre, const QString &text, qreal height,
                      const QColor &ground, const QColor &ink) const
{
    if (height < 10)
        return false;
    const QFont font = boardFont(height * (text.size() == 1 ? 0.76 : 0.64));
    const QFontMetricsF metrics(font);
    const qreal advance = metrics.horizontalAdvance(text);
    const qreal width = std::max(height, advance + height * 0.3);
    QPainterPath path;
    path.addRoundedRect(-width / 2, -height / 2, width, height, height * 0.32, height * 0.32);
    path.translate(centre);
    painter.strokePath(path, roundPen(ink, line(0.03, 1.2, 3)));
    painter.fillPath(path, ground);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(centre + QPointF(-advance, metrics.capHeight()) / 2, text);
    return true;
}

bool MarkArt::drawCount(QPainter &painter, QPointF centre, int number, qreal height,
                        const QColor &ground) const
{
    return number > 1
           && drawTag(painter, centre, QStringLiteral("×%1").arg(number), height, ground, m_theme.onAccent);
}

void MarkArt::draw(QPainter &painter, const Mark &mark, Turn turn, bool onBright) const
{
    const qreal pitch = m_tiles.pitch;
    const QPointF spot = diagonalOf(turn) * (isL() ? Layout::quarterReach * pitch : 0);
    switch (mark.kind) {
    case Mark::Kind::Played:
        drawPlayed(painter, spot, turn, mark.number);
        break;
    case Mark::Kind::Planned:
        if (isL())
            drawPiece(painter, turn, m_theme.go);
        if (!drawCount(painter, spot, mark.number, m_radius * 1.8, m_theme.go) && !isL())
            fill(painter, discPath(spot, std::max(m_radius * 0.85, 1.7)), m_theme.go);
        break;
    case Mark::Kind::Cross:
        strokePlain(painter, crossPath(spot, m_radius * 0.52), line(isL() ? 0.025 : 0.04, 0.8, 4), onBright);
        break;
    case Mark::Kind::Open:
        strokePlain(painter, openPath(spot, turn), line(isL() ? 0.022 : 0.03, 0.8, 3), onBright);
        break;
    case Mark::Kind::Preview:
        // It shows which quarter stands for this L.
        if (isL())
            strokePlain(painter, discPath(spot, pitch * 0.015), pitch * 0.05, onBright);
        break;
    case Mark::Kind::Struck:
        fill(painter, discPath(spot, m_radius), m_theme.warning);
        painter.strokePath(crossPath(spot, m_radius * 0.38), roundPen(m_theme.onAccent, m_radius * 0.24));
        break;
    case Mark::Kind::Supposed: {
        const qreal half = m_radius * 1.35;
        const QPolygonF diamond{QPointF(0, -half), {half, 0}, {0, half}, {-half, 0}};
        fill(painter, roundedLoop(diamond, half * 0.3).translated(spot), m_theme.supposed);
        painter.fillPath(textPath(QStringLiteral("?"), m_radius * 1.4).translated(spot), m_theme.onAccent);
        break;
    }
    case Mark::Kind::Next:
        if (!drawCount(painter, spot, mark.number, m_radius * 2, m_theme.go)) {
            fill(painter, discPath(spot, m_radius * 1.15), m_theme.go);
            painter.strokePath(discPath(spot, m_radius * 0.58), roundPen(m_theme.onAccent, m_radius * 0.3));
        }
        break;
    case Mark::Kind::Cursor:
        strokePlain(painter, cursorPath(), line(0.035, 1.2, 3), onBright);
        break;
    case Mark::Kind::Stuck:
        drawStuck(painter);
        break;
    case Mark::Kind::Look: {
        const QPointF tab(0, m_tagHeight / 2 - pitch * 0.47);
        if (mark.letter != 0)
            drawTag(painter, tab, QChar::fromLatin1(mark.letter), m_tagHeight, Qt::white,
                    m_theme.dark.bottom);
        drawCount(painter, mark.letter != 0 ? -tab : tab, mark.number, m_tagHeight, m_theme.text);
        break;
    }
    }
}

void MarkArt::drawStep(QPainter &painter, int step) const
{
    drawTag(painter, QPointF(1, 1) * m_tiles.pitch * 0.33, stepText(step, m_tiles.states), m_tagHeight,
            m_theme.text, m_theme.canvas);
}

void MarkArt::drawOutline(QPainter &painter, Mark::Kind kind, const QPainterPath &outline) const
{
    if (kind == Mark::Kind::Preview) {
        painter.fillPath(outline, QColor(255, 255, 255, 26));
        stroke(painter, outline, m_theme.text, line(0.02, 1, 1.6));
    } else if (kind == Mark::Kind::Supposed) {
        stroke(painter, outline, m_theme.supposed, line(0.04, 1.5, 4), Qt::DashLine);
    } else if (kind == Mark::Kind::Struck) {
        stroke(painter, outline, m_theme.warning, line(0.04, 1.5, 4), Qt::DotLine);
    } else {
        stroke(painter, outline, m_theme.go, line(0.05, 2, 5));
    }
}

void MarkArt::drawPiece(QPainter &painter, Turn turn, const QColor &color) const
{
    QPainterPath path({pieceTip, pieceCorner});
    path.lineTo(pieceCorner, pieceCorner);
    path.lineTo(pieceCorner, pieceTip);
    const QPointF scale = diagonalOf(turn) * m_tiles.pitch;
    stroke(painter, QTransform::fromScale(scale.x(), scale.y()).map(path), color, m_tiles.pitch * pieceWidth);
    // A stud on the elbow tells where one piece turns, and where two only meet.
    painter.fillPath(discPath(scale * pieceCorner, m_tiles.pitch * pieceWidth * 0.24), m_theme.canvas);
}

void MarkArt::drawPlayed(QPainter &painter, QPointF spot, Turn turn, int number) const
{
    if (isL()) {
        drawPiece(painter, turn, m_theme.hues.at(pieceHues.at(static_cast<std::size_t>(turn))).bottom);
        drawCount(painter, spot, number, m_radius * 1.8, m_theme.accent);
        return;
    }
    const QPointF corner = QPointF(1, 1) * m_tiles.cornerReach();
    if (!drawCount(painter, corner, number, m_tagHeight * 0.85, m_theme.accent)) {
        const QPainterPath dot = discPath(corner, std::max(m_tiles.pitch * 0.075, 1.2));
        painter.strokePath(dot, roundPen(Qt::white, line(0.035, 1, 3.5)));
        painter.fillPath(dot, m_theme.hues.at(pieceHues.front()).bottom.darker(112));
    }
}

QPainterPath MarkArt::openPath(QPointF spot, Turn turn) const
{
    // It keeps clear of the dot on a lit tile.
    const qreal radius = isL() ? m_radius * 0.55 : std::max(m_radius, m_tiles.pitch * 0.25);
    QPainterPath path = discPath(spot, radius);
    // Two stubs point along the arms of an L.
    for (const QPointF arm : {QPointF(columnStep(turn), 0), QPointF(0, rowStep(turn))}) {
        if (isL()) {
            path.moveTo(spot + arm * radius);
            path.lineTo(spot + arm * m_tiles.pitch * 0.19);
        }
    }
    return path;
}

QPainterPath MarkArt::cursorPath() const
{
    const qreal half = std::max(m_tiles.cornerReach() * 1.2, 4.0);
    const qreal arm = half * 0.42;
    QPainterPath brackets;
    for (const Turn turn : allTurns) {
        const QPointF corner = diagonalOf(turn) * half;
        brackets.moveTo(corner - QPointF(columnStep(turn) * arm, 0));
        brackets.quadTo(corner, corner - QPointF(0, rowStep(turn) * arm));
    }
    return brackets;
}

void MarkArt::drawStuck(QPainter &painter) const
{
    // A quartered tile has room only in its middle, and any other keeps that for its move.
    const QPointF centre = isL() ? QPointF() : QPointF(-0.9, 0.95) * m_tiles.cornerReach();
    const qreal half = m_tagHeight * 0.68;
    const QPolygonF triangle{QPointF(0, -half * 1.1), {half, half * 0.65}, {-half, half * 0.65}};
    fill(painter, roundedLoop(triangle, half * 0.4).translated(centre), m_theme.warning);
    painter.fillPath(textPath(QStringLiteral("!"), half * 1.2).translated(centre), m_theme.onAccent);
}

} // namespace flipwise
