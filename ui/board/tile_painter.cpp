#include "ui/board/tile_painter.h"

#include <QPainter>

namespace flipwise {

namespace {

/// Below this pitch, edges and glows are only noise.
constexpr qreal detailPitch = 20;
/// Below this one, tiles are plain squares: anything finer would blur into grey.
constexpr qreal shapePitch = 6;
constexpr qreal glowReach = 1.5;
constexpr qreal cornerShare = 0.2;
constexpr qreal lampShare = 0.17;

QRectF tileRect(qreal pitch)
{
    const qreal side = pitch - std::max(pitch * 0.09, std::min(1.0, pitch / 4));
    return {-side / 2, -side / 2, side, side};
}

void drawFace(QPainter &painter, qreal pitch, const QBrush &brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(tileRect(pitch), pitch * cornerShare, pitch * cornerShare);
}

void drawTile(QPainter &painter, qreal pitch, const Theme::Tile &colors)
{
    if (pitch < shapePitch) {
        painter.fillRect(QRectF(-pitch / 2, -pitch / 2, pitch, pitch),
                         mixed(colors.top, colors.bottom, 0.5F));
        return;
    }
    const QRectF rect = tileRect(pitch);
    QLinearGradient shade(rect.topLeft(), rect.bottomLeft());
    shade.setStops({{0, colors.top}, {1, colors.bottom}});
    drawFace(painter, pitch, shade);

    painter.setPen(QPen(colors.edge, std::min(1.0, pitch / detailPitch)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), pitch * cornerShare - 0.5,
                            pitch * cornerShare - 0.5);
}

void drawLitTile(QPainter &painter, qreal pitch, const Theme &theme)
{
    drawTile(painter, pitch, theme.lit);
    if (pitch < shapePitch)
        return;
    if (theme.glow.alpha() > 0 && pitch >= detailPitch) {
        QRadialGradient shine({0, 0}, pitch * 0.44);
        shine.setStops({{0.3, withAlpha(theme.lamp, 0.55F)}, {1, withAlpha(theme.lamp, 0)}});
        drawFace(painter, pitch, shine);
    }
    painter.setPen(QPen(withAlpha(theme.lit.bottom.darker(112), 0.55F), pitch * 0.014));
    painter.setBrush(theme.lamp);
    painter.drawEllipse(QPointF(), pitch * lampShare, pitch * lampShare);
}

void drawGlow(QPainter &painter, qreal pitch, const QColor &color)
{
    // Faint rounded layers, as a radial gradient would not follow the tile's corners.
    constexpr int layers = 14;
    painter.setPen(Qt::NoPen);
    for (int layer = 1; layer <= layers; ++layer) {
        const float share = static_cast<float>(layer) / layers;
        const qreal spread = pitch * (glowReach - 1) / 2 * share * share;
        painter.setBrush(withAlpha(color, color.alphaF() * (1.3F - share) / layers));
        painter.drawRoundedRect(tileRect(pitch).adjusted(-spread, -spread, spread, spread),
                                pitch * cornerShare + spread, pitch * cornerShare + spread);
    }
}

} // namespace

TilePainter::TilePainter(const Theme &theme, qreal pitch, qreal pixelRatio)
    : m_scales(pitch >= detailPitch),
      m_lit(pitch, pixelRatio, [=](QPainter &painter) { drawLitTile(painter, pitch, theme); }),
      m_dark(pitch, pixelRatio, [=](QPainter &painter) { drawTile(painter, pitch, theme.dark); }),
      m_litSheen(pitch, pixelRatio, [=](QPainter &painter) { drawFace(painter, pitch, Qt::white); }),
      m_darkSheen(pitch, pixelRatio,
                  [=](QPainter &painter) { drawFace(painter, pitch, theme.accent.lighter(110)); })
{
    if (pitch >= 2 * detailPitch && theme.glow.alpha() > 0)
        m_glow.emplace(pitch * glowReach, pixelRatio,
                       [=](QPainter &painter) { drawGlow(painter, pitch, theme.glow); });
}

QRect TilePainter::extent(const BoardLayout &layout, const QRect &cells)
{
    const qreal reach = layout.pitch * (glowReach - 1) / 2 + 1;
    return layout.blockRect(cells).adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

void TilePainter::paint(QPainter &painter, const BoardLayout &layout, const Board &board) const
{
    paint(painter, layout, layout.bounds().toAlignedRect(),
          [&](Cell cell) { return TilePose{board.isLit(cell)}; });
}

void TilePainter::paint(QPainter &painter, const BoardLayout &layout, const QRegion &area,
                        const std::function<TilePose(Cell)> &poseOf) const
{
    const qreal reach = layout.pitch;
    const auto forEachTile = [&](const auto &draw) {
        for (int row = 0; row < layout.size.rows; ++row) {
            const QRectF part = (area & extent(layout, {0, row, layout.size.columns, 1})).boundingRect();
            if (part.isEmpty())
                continue;
            const QRect cells = layout.cellsIn(part.adjusted(-reach, -reach, reach, reach));
            for (int column = cells.left(); column <= cells.right(); ++column)
                draw(layout.cellRect({row, column}).center(), poseOf({row, column}));
        }
    };

    if (m_glow) {
        forEachTile([&](QPointF centre, const TilePose &pose) {
            if (pose.lit && pose.width < 1)
                m_glow->paintScaled(painter, centre, pose.width, 1);
            else if (pose.lit)
                m_glow->paint(painter, centre);
        });
    }
    forEachTile([&](QPointF centre, const TilePose &pose) { paintTile(painter, centre, pose); });
}

void TilePainter::paintTile(QPainter &painter, QPointF centre, const TilePose &pose) const
{
    const qreal scale = 1 - 0.12 * pose.swell;
    const auto draw = [&](const Sprite &sprite) {
        if (m_scales && (pose.width < 1 || pose.swell > 0))
            sprite.paintScaled(painter, centre, pose.width * scale, scale);
        else
            sprite.paint(painter, centre);
    };
    draw(pose.lit ? m_lit : m_dark);
    if (pose.swell > 0) {
        painter.setOpacity(pose.swell * 0.45);
        draw(pose.lit ? m_litSheen : m_darkSheen);
        painter.setOpacity(1);
    }
}

void paintFlatTiles(QPainter &painter, const BoardLayout &layout, const Board &board, const Theme &theme)
{
    QPainterPath lit;
    QPainterPath dark;
    QPainterPath lamps;
    const qreal corner = layout.pitch * cornerShare;
    for (int index = 0; index < board.size().cellCount(); ++index) {
        const Cell cell = board.size().cellAt(index);
        const QPointF centre = layout.cellRect(cell).center();
        (board.isLit(cell) ? lit : dark)
            .addRoundedRect(tileRect(layout.pitch).translated(centre), corner, corner);
        if (board.isLit(cell))
            lamps.addEllipse(centre, layout.pitch * lampShare, layout.pitch * lampShare);
    }
    painter.fillPath(dark, mixed(theme.dark.top, theme.dark.bottom, 0.5F));
    painter.fillPath(lit, mixed(theme.lit.top, theme.lit.bottom, 0.5F));
    painter.fillPath(lamps, theme.lamp);
}

} // namespace flipwise
