#include "ui/board/mark_painter.h"

#include "ui/board/outline.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

constexpr int smallestFont = 8;
/// Below this pitch a move is easy to miss, and gets a wide circle around it.
constexpr qreal tinyPitch = 14;
constexpr qreal findingRadius = 2.4 * tinyPitch;
/// How far lines, halos and the smallest dots and cursors stick out of their cells.
constexpr qreal widestOverhang = 7;

bool isOutlined(Mark::Kind kind)
{
    return kind == Mark::Kind::Ghost || kind == Mark::Kind::Preview || kind == Mark::Kind::Next;
}

/// The cell across an L's square from its elbow. It may lie beyond the edges.
Cell oppositeOfElbow(Spot move)
{
    return {move.cell.row + rowStep(move.turn), move.cell.column + columnStep(move.turn)};
}

/// The middle of an L's square, and if that lies on an edge, of its twins on the opposite ones.
QPolygonF squareCentres(const BoardLayout &layout, Spot move)
{
    const Cell opposite = oppositeOfElbow(move);
    const QPointF centre = (layout.centre(move.cell) + layout.centre(opposite)) / 2;
    const QPointF shift = layout.centre(layout.size.wrapped(opposite)) - layout.centre(opposite);
    QPolygonF centres{centre};
    if (!layout.size.contains(opposite))
        centres << centre + shift;
    if (shift.x() != 0 && shift.y() != 0)
        centres << centre + QPointF(shift.x(), 0) << centre + QPointF(0, shift.y());
    return centres;
}

} // namespace

QRect MarkPainter::extent(const BoardLayout &layout, const Puzzle &puzzle, const Mark &mark)
{
    QRectF area = layout.cellRect(mark.spotOn(layout.model).cell);
    if (isOutlined(mark.kind)) {
        area |= outlineOf(layout, puzzle.changedBy(mark.move())).controlPointRect();
    } else if (layout.quartered && mark.kind <= Mark::Kind::Pattern) {
        const Cell opposite = oppositeOfElbow(mark.spotOn(layout.model));
        area |= layout.size.contains(opposite) ? layout.cellRect(opposite) : layout.bounds();
    }
    qreal reach = widestOverhang + layout.pitch * 0.2;
    if (mark.kind == Mark::Kind::Next && layout.pitch < tinyPitch)
        reach += findingRadius;
    return area.adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

void MarkPainter::paint(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle,
                        const QRegion &area, std::span<const Mark> marks, const Reveal &reveal)
{
    for (const Mark &mark : marks) {
        if (isOutlined(mark.kind))
            paintOutline(painter, layout, puzzle, mark);
        else if (!area.intersects(extent(layout, puzzle, mark)))
            continue;
        // Qt writes no clipping to a vector file, so an L that crosses an edge gets a plain outline there.
        if (!m_pixelRatio && m_art.isL(mark.kind)
            && !layout.size.contains(oppositeOfElbow(mark.spotOn(layout.model)))) {
            m_art.stroke(painter, outlineOf(layout, puzzle.changedBy(mark.move()), 0.15), m_accent, 2);
            continue;
        }
        const qreal shown =
            mark.kind == Mark::Kind::Pattern && reveal ? reveal(mark.spotOn(layout.model).cell) : 1;
        if (shown > 0)
            paintMark(painter, layout, mark, shown);
    }
}

void MarkPainter::paintOutline(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle,
                               const Mark &mark) const
{
    const PainterScope scope(painter);
    if (mark.kind == Mark::Kind::Next && layout.pitch < tinyPitch)
        m_art.stroke(painter, circlePath(layout.spot(mark.spotOn(layout.model)), findingRadius), m_accent, 3);
    // Ghosts overlap, so each keeps its own distance from the edge.
    const qreal inset = mark.kind == Mark::Kind::Ghost ? 0.045 * (mark.number % 4) : 0;
    m_art.drawOutline(painter, mark.kind, outlineOf(layout, puzzle.changedBy(mark.move()), inset));
}

void MarkPainter::paintMark(QPainter &painter, const BoardLayout &layout, const Mark &mark, qreal shown)
{
    const Mark::Kind kind = mark.kind;
    const Turn turn = mark.spotOn(layout.model).turn;
    int fontSize = 0;
    if (mark.number > 0) {
        const int digits = 1 + static_cast<int>(std::log10(mark.number));
        fontSize = qRound(m_art.label(kind, turn).radius * std::min(1.3, 2.3 / digits));
    }
    const bool numbered = fontSize >= smallestFont;

    auto known = m_sprites.find({kind, turn, numbered});
    if (known == m_sprites.end()) {
        const auto draw = [=, art = m_art](QPainter &surface) { art.draw(surface, kind, turn, numbered); };
        known = m_sprites.try_emplace({kind, turn, numbered}, m_art.side(kind), m_pixelRatio, draw).first;
    }
    const auto place = [&, &sprite = known->second](QPointF centre) {
        if (shown < 1 && layout.pitch >= tinyPitch)
            sprite.paintScaled(painter, centre, shown, shown);
        else
            sprite.paint(painter, centre);
    };

    const QPointF centre = layout.centre(mark.spotOn(layout.model).cell);
    if (!m_art.isL(kind)) {
        place(centre);
    } else if (const QPolygonF centres = squareCentres(layout, mark.spotOn(layout.model));
               centres.size() == 1) {
        place(centres.first());
    } else {
        const PainterScope scope(painter);
        painter.setClipRect(layout.innerBounds().toAlignedRect(), Qt::IntersectClip);
        std::ranges::for_each(centres, place);
    }
    if (numbered && shown >= 1)
        paintNumber(painter, centre, mark, turn, fontSize);
}

void MarkPainter::paintNumber(QPainter &painter, QPointF centre, const Mark &mark, Turn turn, int fontSize)
{
    const MarkArt::Label label = m_art.label(mark.kind, turn);
    const auto disc = [label](QPainter &surface) {
        drawDisc(surface, {}, label.radius, label.disc, label.rim);
    };
    m_discs.try_emplace(mark.kind, 2 * label.radius + 4, m_pixelRatio, disc)
        .first->second.paint(painter, centre + label.offset);

    const auto [entry, isNew] = m_fonts.try_emplace(fontSize);
    NumberFont &face = entry->second;
    if (isNew) {
        face.font.setBold(true);
        face.font.setPixelSize(fontSize);
        const QFontMetricsF metrics(face.font);
        face.digitWidth = metrics.horizontalAdvance(u'0');
        face.height = metrics.capHeight();
    }
    const QString text = QString::number(mark.number);
    painter.setFont(face.font);
    painter.setPen(label.ink);
    painter.drawText(centre + label.offset + QPointF(-face.digitWidth * text.size(), face.height) / 2, text);
}

} // namespace flipwise
