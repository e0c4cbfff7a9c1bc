#include "ui/board/mark_painter.h"

#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

constexpr int smallestFont = 8;
constexpr int mostDigits = 5;
/// Below this pitch a move is easy to miss, and gets a wide circle around it.
constexpr qreal tinyPitch = 14;
constexpr qreal findingRadius = 2.4 * tinyPitch;
/// How far lines, halos and the smallest dots and cursors stick out of their cells.
constexpr qreal widestOverhang = 6;

/// No one colour stands out on both lit and dark tiles, so every line lies on a wider one of the canvas's.
void strokeWithHalo(QPainter &painter, const QPainterPath &path, const Theme &theme, const QColor &color,
                    qreal width)
{
    const qreal halo = std::clamp(width * 0.8, 1.2, 3.0);
    painter.strokePath(path, QPen(theme.canvas, width + halo, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath circle(QPointF centre, qreal radius)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

void drawDisc(QPainter &painter, QPointF centre, qreal radius, const QColor &color, const QColor &rim)
{
    painter.setPen(QPen(rim, std::clamp(radius / 5, 0.8, 2.0)));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
}

void drawFrame(QPainter &painter, qreal pitch, const Theme &theme)
{
    const qreal half = pitch * 0.33;
    QPainterPath path;
    path.addRoundedRect(-half, -half, 2 * half, 2 * half, pitch * 0.11, pitch * 0.11);
    strokeWithHalo(painter, path, theme, theme.accent, std::clamp(pitch * 0.045, 1.0, 4.0));
}

} // namespace

MarkPainter::MarkPainter(const Theme &theme, const BoardLayout &layout, std::optional<qreal> pixelRatio)
    : m_theme(theme),
      m_radius(layout.rule == Rule::Plus ? std::min(layout.pitch * 0.36, 7 + layout.pitch * 0.14)
                                         : std::min(layout.pitch * 0.25, 5 + layout.pitch * 0.11)),
      m_frame(layout.pitch, pixelRatio,
              [=, pitch = layout.pitch](QPainter &painter) { drawFrame(painter, pitch, theme); }),
      m_dot(2 * m_radius + 4, pixelRatio,
            [=, radius = std::max(m_radius * 0.62, 1.7)](QPainter &painter) {
                drawDisc(painter, {}, radius, theme.accent, theme.canvas);
            }),
      m_badge(2 * m_radius + 4, pixelRatio, [=, radius = m_radius](QPainter &painter) {
          drawDisc(painter, {}, radius, theme.panel, theme.text);
      })
{
    QFont font;
    font.setBold(true);
    for (int digits = 1; digits <= mostDigits; ++digits) {
        const int size = qRound(m_radius * std::min(1.2, 2.3 / digits));
        if (size < smallestFont)
            break;
        font.setPixelSize(size);
        const QFontMetricsF metrics(font);
        m_fonts.push_back(
            {font, QPointF(-digits * metrics.horizontalAdvance(u'0'), metrics.capHeight()) / 2});
    }
}

QRect MarkPainter::extent(const BoardLayout &layout, const Mark &mark)
{
    qreal reach = 0;
    if (mark.kind == Mark::Kind::Next && layout.pitch < tinyPitch)
        reach = findingRadius;
    else if (mark.kind == Mark::Kind::Next || mark.kind == Mark::Kind::Preview)
        reach = layout.pitch;
    reach += widestOverhang;
    return layout.cellRect(mark.move.cell).adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

void MarkPainter::paint(QPainter &painter, const BoardLayout &layout, const QRegion &area,
                        const Marks &marks) const
{
    for (const Mark &mark : marks) {
        if (!area.intersects(extent(layout, mark)))
            continue;
        switch (mark.kind) {
        case Mark::Kind::Cell:
            m_frame.paint(painter, layout.cellRect(mark.move.cell).center());
            break;
        case Mark::Kind::Spot:
            paintSpot(painter, layout.spot(mark.move), mark.number);
            break;
        case Mark::Kind::Next:
            paintNext(painter, layout, mark);
            break;
        case Mark::Kind::Preview:
            paintPreview(painter, layout, mark.move);
            break;
        case Mark::Kind::Cursor:
            paintCursor(painter, layout.cellRect(mark.move.cell));
            break;
        }
    }
}

void MarkPainter::paintSpot(QPainter &painter, QPointF spot, int number) const
{
    if (!fontFor(number)) {
        m_dot.paint(painter, spot);
        return;
    }
    m_badge.paint(painter, spot);
    paintNumber(painter, spot, number, m_theme.text);
}

void MarkPainter::paintNext(QPainter &painter, const BoardLayout &layout, const Mark &mark) const
{
    const PainterScope scope(painter);
    const QPointF spot = layout.spot(mark.move);
    const qreal line = std::clamp(layout.pitch * 0.05, 2.0, 5.0);
    strokeWithHalo(painter, layout.outline(mark.move), m_theme, m_theme.accent, line);
    if (layout.pitch < tinyPitch) {
        m_dot.paint(painter, spot);
        strokeWithHalo(painter, circle(spot, findingRadius), m_theme, m_theme.accent, 3);
    } else if (fontFor(mark.number)) {
        drawDisc(painter, spot, m_radius * 1.12, m_theme.accent, m_theme.canvas);
        paintNumber(painter, spot, mark.number, m_theme.onAccent);
    } else {
        const qreal radius = layout.pitch * (layout.rule == Rule::Plus ? 0.24 : 0.13);
        strokeWithHalo(painter, circle(spot, radius), m_theme, m_theme.accent, line * 1.15);
    }
}

void MarkPainter::paintPreview(QPainter &painter, const BoardLayout &layout, Move move) const
{
    const PainterScope scope(painter);
    const QPainterPath outline = layout.outline(move);
    painter.fillPath(outline, QColor(255, 255, 255, 26));
    strokeWithHalo(painter, outline, m_theme, m_theme.text, std::clamp(layout.pitch * 0.02, 1.0, 1.6));
}

void MarkPainter::paintCursor(QPainter &painter, const QRectF &cell) const
{
    const PainterScope scope(painter);
    const qreal reach = std::max(cell.width() * 0.35, 4.0);
    const qreal arm = reach * 0.42;
    QPainterPath brackets;
    for (const QPointF side : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const QPointF corner = cell.center() + side * reach;
        brackets.moveTo(corner - QPointF(side.x() * arm, 0));
        brackets.quadTo(corner, corner - QPointF(0, side.y() * arm));
    }
    strokeWithHalo(painter, brackets, m_theme, m_theme.text, std::clamp(cell.width() * 0.03, 1.2, 3.0));
}

const MarkPainter::NumberFont *MarkPainter::fontFor(int number) const
{
    std::size_t digits = 0;
    for (; number > 0; number /= 10)
        ++digits;
    return digits > 0 && digits <= m_fonts.size() ? &m_fonts[digits - 1] : nullptr;
}

void MarkPainter::paintNumber(QPainter &painter, QPointF spot, int number, const QColor &color) const
{
    const NumberFont &face = *fontFor(number);
    painter.setFont(face.font);
    painter.setPen(color);
    painter.drawText(spot + face.offset, QString::number(number));
}

} // namespace flipwise
