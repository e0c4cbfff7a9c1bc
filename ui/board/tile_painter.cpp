#include "ui/board/tile_painter.h"

#include "ui/board/move_map.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

constexpr std::size_t mostMapsKept = 2000;

void forEachCellIn(const BoardLayout &layout, const QRegion &area, const auto &visit)
{
    const qreal reach = layout.pitch * (TileArt::glowSpan - 1) / 2 + 1;
    for (int row = 0; row < layout.size.rows; ++row) {
        const QRect band = TilePainter::extent(layout, {row, 0})
                           | TilePainter::extent(layout, {row, layout.size.columns - 1});
        const QRectF part = (layout.form == BoardLayout::Form::Ring ? area : area & band).boundingRect();
        if (part.isEmpty())
            continue;
        const QRect cells = layout.cellsIn(part.adjusted(-reach, -reach, reach, reach));
        for (int column = cells.left(); column <= cells.right(); ++column)
            visit(Cell{row, column});
    }
}

} // namespace

QRect TilePainter::extent(const BoardLayout &layout, Cell cell)
{
    const qreal reach = layout.pitch * (TileArt::glowSpan - 1) / 2 + 1;
    return layout.cellRect(cell).adjusted(-reach, -reach, reach, reach).toAlignedRect();
}

void TilePainter::paint(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle)
{
    paint(painter, layout, puzzle, layout.bounds().toAlignedRect(),
          [&](Cell cell) { return TilePose{puzzle.board.state(cell)}; });
}

void TilePainter::paint(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle,
                        const QRegion &area, const Poses &poseOf)
{
    paintJoints(painter, layout, puzzle, poseOf);
    if (!m_pixelRatio) {
        paintBodiesAsVectors(painter, layout, puzzle);
    } else if (m_art.pitch >= 2 * TileArt::detailPitch && m_art.theme->glow.alpha() > 0) {
        forEachCellIn(layout, area, [&](Cell cell) {
            const TilePose pose = poseOf(cell);
            if (pose.state > 0 && faceOf(puzzle, cell, pose.state).kind != Face::Kind::Idle)
                paintPosed(painter, sprite(Layer::Glow, {pose.state}), layout.centre(cell),
                           {pose.state, pose.width});
        });
    }

    const int reach = m_art.mapped ? MoveMap::reachOfLinks(puzzle) : 0;
    forEachCellIn(layout, area, [&](Cell cell) {
        const TilePose pose = poseOf(cell);
        const Face face = faceOf(puzzle, cell, pose.state);
        const QPointF centre = layout.centre(cell);
        if (m_pixelRatio)
            paintTile(painter, centre, face, pose);
        if (face.state == Board::hole)
            return;
        if (m_art.mapped && face.kind == Face::Kind::Button)
            paintPosed(painter, mapSprite(puzzle, cell, pose.state, reach), centre, pose);
        if (puzzle.goal == Goal::Picture && puzzle.picture.state(cell) != pose.state)
            paintPosed(painter, sprite(Layer::Wanted, {puzzle.picture.state(cell)}), centre, pose);
    });
}

Face TilePainter::faceOf(const Puzzle &puzzle, Cell cell, int state) const
{
    if (state == Board::hole)
        return {state};
    const Rules &rules = puzzle.rules;
    if (rules.locked.contains(cell))
        return {state, Face::Kind::Locked};
    bool hasMove = true;
    if (rules.hasLinks()) {
        const auto link = rules.links->find(cell);
        hasMove = link != rules.links->end() && !link->second.empty();
    } else if (m_art.quartered || (rules.hasShape() && m_art.pitch >= TileArt::detailPitch)) {
        // Too slow to ask of ten thousand small tiles, and too fine to see there.
        hasMove = !puzzle.movesAt(cell).empty();
    }
    return {state, hasMove ? Face::Kind::Button : Face::Kind::Idle};
}

const Sprite &TilePainter::sprite(Layer layer, Face face)
{
    if (const auto known = m_sprites.find({layer, face}); known != m_sprites.end())
        return known->second;
    const auto draw = [art = m_art, layer, face](QPainter &painter) {
        switch (layer) {
        case Layer::Glow:
            art.drawGlow(painter, face.state);
            break;
        case Layer::Tile:
            art.draw(painter, face);
            break;
        case Layer::RowEcho:
        case Layer::ColumnEcho:
            painter.scale(layer == Layer::RowEcho ? art.rim : 1, layer == Layer::RowEcho ? 1 : art.rim);
            art.draw(painter, face);
            break;
        case Layer::Sheen:
            painter.fillPath(art.body(face.kind),
                             face.state > 0 ? Qt::white : art.theme->accent.lighter(110));
            break;
        case Layer::Wanted:
            art.drawWanted(painter, face.state);
            break;
        }
    };
    const qreal side = m_art.pitch * (layer == Layer::Glow ? TileArt::glowSpan : 1);
    return m_sprites.try_emplace({layer, face}, side, m_pixelRatio, draw).first->second;
}

const Sprite &TilePainter::mapSprite(const Puzzle &puzzle, Cell cell, int state, int reach)
{
    if (m_maps.size() > mostMapsKept)
        m_maps.clear();
    const MoveMap map = MoveMap::ofLinks(puzzle, cell, reach);
    const auto draw = [map, area = m_art.mapRect(), ink = m_art.ink(state)](QPainter &painter) {
        map.paint(painter, area, ink);
    };
    return m_maps.try_emplace({map.cells.toRows(), map.tapped, state}, m_art.pitch, m_pixelRatio, draw)
        .first->second;
}

void TilePainter::paintPosed(QPainter &painter, const Sprite &sprite, QPointF centre,
                             const TilePose &pose) const
{
    // Small tiles are too many to scale one by one, and too small for it to show.
    const qreal scale = 1 - 0.12 * pose.swell;
    if (m_art.pitch >= TileArt::detailPitch && (pose.width < 1 || pose.swell > 0))
        sprite.paintScaled(painter, centre, pose.width * scale, scale);
    else
        sprite.paint(painter, centre);
}

void TilePainter::paintTile(QPainter &painter, QPointF centre, Face face, const TilePose &pose)
{
    paintPosed(painter, sprite(Layer::Tile, face), centre, pose);
    if (pose.swell > 0 && face.state != Board::hole) {
        painter.setOpacity(pose.swell * 0.45);
        paintPosed(painter, sprite(Layer::Sheen, face), centre, pose);
        painter.setOpacity(1);
    }
}

void TilePainter::paintBodiesAsVectors(QPainter &painter, const BoardLayout &layout,
                                       const Puzzle &puzzle) const
{
    std::map<Face, QPolygonF> centres;
    forEachCellIn(layout, layout.bounds().toAlignedRect(), [&](Cell cell) {
        centres[faceOf(puzzle, cell, puzzle.board.state(cell))] << layout.centre(cell);
    });
    for (const auto &[face, points] : centres) {
        for (const TileArt::Shape &shape : m_art.shapes(face)) {
            QPainterPath all;
            all.setFillRule(Qt::WindingFill);
            for (const QPointF point : points)
                all.addPath(shape.path.translated(point));
            painter.fillPath(all, shape.color);
        }
    }
}

void TilePainter::paintJoints(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle,
                              const Poses &poseOf)
{
    if (layout.form == BoardLayout::Form::Grid)
        return;
    const PainterScope scope(painter);
    const Theme &theme = *m_art.theme;
    painter.setBrush(Qt::NoBrush);
    if (layout.form == BoardLayout::Form::Ring) {
        painter.setPen(QPen(theme.border, layout.pitch * 0.12));
        painter.drawEllipse(layout.bounds().center(), layout.ringRadius(), layout.ringRadius());
        return;
    }

    painter.setPen(QPen(theme.mutedText, layout.pitch < 60 ? 1 : 2, Qt::DashLine, Qt::FlatCap));
    const QRectF seam = layout.innerBounds();
    // Small tiles leave no gap for the line.
    const qreal clear =
        layout.pitch < TileArt::detailPitch ? layout.bounds().right() - seam.right() + 1.5 : 0;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawRect(seam.adjusted(-clear, -clear, clear, clear).toRect());
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setOpacity(0.3);
    const auto echo = [&](Cell place) {
        const Cell cell = layout.size.wrapped(place);
        const int state = poseOf(cell).state;
        if (state == Board::hole)
            return;
        sprite(place.row == cell.row ? Layer::RowEcho : Layer::ColumnEcho, faceOf(puzzle, cell, state))
            .paint(painter, (layout.cellRect(place) & layout.bounds()).center());
    };
    for (int row = 0; row < layout.size.rows; ++row) {
        echo({row, -1});
        echo({row, layout.size.columns});
    }
    for (int column = 0; column < layout.size.columns; ++column) {
        echo({-1, column});
        echo({layout.size.rows, column});
    }
}

} // namespace flipwise
