#include "ui/board/board_painter.h"

#include "ui/board/move_map.h"
#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

constexpr std::size_t mostSpritesKept = 2000;
/// Below this pitch the next move is easy to miss, and gets a wide circle around it.
constexpr qreal tinyPitch = 14;
constexpr qreal findingRadius = 2.4 * tinyPitch;

/// The one under this key, which is drawn first if it is new.
template <typename Key>
const Sprite &keptSprite(std::map<Key, Sprite> &sprites, const std::type_identity_t<Key> &key, qreal side,
                         std::optional<qreal> pixelRatio, const auto &drawing)
{
    if (sprites.size() > mostSpritesKept)
        sprites.clear();
    return sprites.try_emplace(key, side, pixelRatio, drawing).first->second;
}

QRectF grownRect(const QRectF &rect, qreal margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

qreal glowReach(const BoardLayout &layout)
{
    return layout.pitch * (TileArt::glowSpan - 1) / 2 + 1;
}

std::vector<Cell> placesNear(const BoardLayout &layout, const QRegion &area)
{
    const QRectF reached = grownRect(area.boundingRect(), glowReach(layout) + 1);
    std::vector<Cell> places =
        layout.model.placesIn({layout.unmapped(reached.topLeft()), layout.unmapped(reached.bottomRight())});
    if (area.rectCount() > 1)
        std::erase_if(places,
                      [&](Cell place) { return !area.intersects(BoardPainter::extent(layout, place)); });
    return places;
}

/// What an outlined mark stands for.
std::vector<Flip> flipsOfMark(const Puzzle &puzzle, const Mark &mark)
{
    const auto *cell = std::get_if<Cell>(&mark.on);
    return cell ? std::vector<Flip>{{*cell}} : puzzle.flipsOf(mark.move());
}

QPainterPath outlineOfMark(const BoardLayout &layout, const Puzzle &puzzle, const Mark &mark)
{
    std::vector<Cell> cells;
    std::ranges::transform(flipsOfMark(puzzle, mark), std::back_inserter(cells), &Flip::cell);
    QPainterPath path = layout.outlineOf(cells);
    const Spot spot = mark.spotOn(layout.model);
    if (layout.model.isSwitch(spot.cell))
        path.addPath(tilePath(Layout::Shape::Square, layout.pitch * 1.1).translated(layout.spot(spot)));
    return path;
}

/// Calls label(index, isStressed) for evenly spaced indices that leave each other, and the stressed one,
/// enough room.
void forEachLabel(int count, qreal pitch, int stressed, const auto &label)
{
    const qreal room = count > maxPlayableSide ? 60 : 19;
    int step = 1;
    for (const int coarser : {2, 5, 10, 20, 50}) {
        if (step * pitch < room)
            step = coarser;
    }
    for (int index = 0; index < count; ++index) {
        const bool crowds = stressed >= 0 && std::abs(index - stressed) * pitch < room;
        if (index == stressed || ((index + 1) % step == 0 && !crowds))
            label(index, index == stressed);
    }
}

/// For the columns' numbers, and for the rows'.
std::pair<QRectF, QRectF> rulerStrips(const BoardLayout &layout, const QRectF &area)
{
    const QPointF corner = layout.mapped(layout.lights.low);
    const qreal top = std::max(corner.y() - rulerBreadth, area.top());
    const qreal left = std::max(corner.x() - rulerBreadth, area.left());
    return {{area.left(), top, area.width(), rulerBreadth}, {left, area.top(), rulerBreadth, area.height()}};
}

/// Outside the ring, or where it winds to and fro, above each stretch.
QPointF besideRing(const BoardLayout &layout, int column)
{
    const auto at = [&](int offset) { return layout.centre(layout.model.shifted({0, column}, {0, offset})); };
    QLineF outward = QLineF(at(-1), at(1)).normalVector();
    const bool isInside = at(0).y() < layout.mapped(layout.lights.high).y() - 2 * layout.pitch;
    if (isInside && outward.dy() > 4 * std::abs(outward.dx()))
        outward.setAngle(90);
    outward.setLength(layout.pitch / 2 + std::clamp(layout.pitch / 2, 7.0, rulerBreadth / 2.0));
    return at(0) + QPointF(outward.dx(), outward.dy());
}

} // namespace

Sprite::Sprite(qreal side, std::optional<qreal> pixelRatio, Drawing drawing) : m_drawing(std::move(drawing))
{
    if (!pixelRatio)
        return;
    const int pixels = std::max(1, qRound(side * *pixelRatio));
    m_image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    m_image.setDevicePixelRatio(*pixelRatio);
    m_image.fill(Qt::transparent);
    m_middle = QPointF(pixels, pixels) / *pixelRatio / 2;

    QPainter painter(&m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(m_middle);
    m_drawing(painter);
}

void Sprite::paint(QPainter &painter, QPointF centre) const
{
    if (m_image.isNull()) {
        paintScaled(painter, centre, 1, 1);
        return;
    }
    // Left to itself, QPainter rounds half a pixel one way in a full repaint and the other in a partial one.
    const qreal ratio = m_image.devicePixelRatio();
    const QPoint corner = ((centre - m_middle) * ratio + QPointF(0.25, 0.25)).toPoint();
    painter.drawImage(QPointF(corner) / ratio, m_image);
}

void Sprite::paintScaled(QPainter &painter, QPointF centre, qreal scaleX, qreal scaleY) const
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(centre);
    painter.scale(scaleX, scaleY);
    if (m_image.isNull())
        m_drawing(painter);
    else
        painter.drawImage(-m_middle, m_image);
}

QRect BoardPainter::extent(const BoardLayout &layout, Cell place)
{
    return grownRect(layout.cellRect(place), glowReach(layout)).toAlignedRect();
}

QRect BoardPainter::extent(const BoardLayout &layout, const Puzzle &puzzle, const Stamp &stamp)
{
    const QPointF centre = layout.centre(stamp.mark.spotOn(layout.model).cell);
    QRectF area = grownRect({centre, centre}, MarkArt::reach(layout.model.handle(), layout.pitch) + 1);
    if (stamp.isOutlined)
        area |= grownRect(outlineOfMark(layout, puzzle, stamp.mark).controlPointRect(), 7);
    if (stamp.mark.kind == Mark::Kind::Next && layout.pitch < tinyPitch)
        area = grownRect(area, findingRadius);
    return area.toAlignedRect();
}

void BoardPainter::paint(QPainter &painter, const BoardLayout &layout, const Scene &scene)
{
    const QRegion all = layout.bounds().toAlignedRect();
    paintTiles(painter, layout, scene, all, [](Cell, Face face) { return TilePose{face}; });
    paintStamps(painter, layout, scene, all, scene.stamps());
}

void BoardPainter::paintTiles(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                              const QRegion &area, const Poser &poseOf)
{
    const PainterScope scope(painter);
    const std::vector<Cell> places = placesNear(layout, area);
    const auto posed = [&](Cell place) {
        const Face face = scene.faceOf(place);
        return face.kind == Face::Kind::Switch ? TilePose{face} : poseOf(place, face);
    };
    paintGround(painter, layout, scene, poseOf);
    if (!m_pixelRatio) {
        paintAsVectors(painter, layout, scene, places);
    } else if (m_art.pitch >= 2 * TileArt::detailPitch && m_art.theme->glow.alpha() > 0) {
        for (const Cell place : places) {
            const auto [face, width, swell] = posed(place);
            if (face.state > 0 && !face.colour && !face.isSettled && m_art.opacity(face) == 1)
                paintPosed(painter, sprite(Layer::Glow, {face.state, face.kind}), layout.centre(place),
                           {face, width});
        }
    }

    for (const Cell place : places) {
        const TilePose pose = posed(place);
        if (const qreal opacity = m_art.opacity(pose.face); opacity != painter.opacity())
            painter.setOpacity(opacity);
        if (m_pixelRatio)
            paintTile(painter, layout.centre(place), pose);
        if (m_art.hasMap(pose.face))
            paintMap(painter, layout, scene, place, pose);
        if (pose.face.kind == Face::Kind::Switch)
            paintName(painter, layout, place);
    }
}

const Sprite &BoardPainter::sprite(Layer layer, Face face, std::pair<int, int> pressed)
{
    const auto draw = [&art = m_art, layer, face, pressed](QPainter &painter) {
        painter.scale(pressed.first / 100.0, pressed.second / 100.0);
        switch (layer) {
        case Layer::Glow:
            art.drawGlow(painter, face);
            break;
        case Layer::Tile:
            art.draw(painter, face);
            break;
        case Layer::Sheen:
            painter.fillPath(art.body(face), Qt::white);
            break;
        }
    };
    // Squares need no more than their pitch, and there may be ten thousand.
    const qreal side =
        m_art.pitch + (m_art.shape == Layout::Shape::Square ? 0 : 2 * std::ceil(m_art.pitch / 8));
    return keptSprite(m_tiles, {layer, face, pressed},
                      layer == Layer::Glow ? m_art.pitch * TileArt::glowSpan : side, m_pixelRatio, draw);
}

void BoardPainter::paintPosed(QPainter &painter, const Sprite &sprite, QPointF centre,
                              const TilePose &pose) const
{
    // Small tiles are too many to scale one by one, and too small for it to show.
    const qreal scale = 1 - 0.12 * pose.swell;
    if (m_art.pitch >= TileArt::detailPitch && (pose.width < 1 || pose.swell > 0))
        sprite.paintScaled(painter, centre, pose.width * scale, scale);
    else
        sprite.paint(painter, centre);
}

void BoardPainter::paintTile(QPainter &painter, QPointF centre, const TilePose &pose)
{
    paintPosed(painter, sprite(Layer::Tile, pose.face), centre, pose);
    if (pose.swell > 0 && pose.face.state != Board::hole) {
        painter.setOpacity(pose.swell * 0.4);
        paintPosed(painter, sprite(Layer::Sheen, pose.face), centre, pose);
        painter.setOpacity(m_art.opacity(pose.face));
    }
}

void BoardPainter::paintMap(QPainter &painter, const BoardLayout &layout, const Scene &scene, Cell place,
                            const TilePose &pose)
{
    // A key has no room for more lamps than this.
    constexpr int mostLampsMapped = 400;
    if (pose.face.kind == Face::Kind::Switch && layout.model.size().cellCount() > mostLampsMapped)
        return;
    const MoveMap map = MoveMap::of(scene.puzzle(), layout.model.moveAt({place}), scene.reachOfLinks());
    QRectF area = m_art.mapRect(pose.face);
    // One row of lamps fits along the top of a key, where no mark hides it.
    if (pose.face.kind == Face::Kind::Switch && layout.model.size().rows == 1 && !layout.model.isRing())
        area.setHeight(area.height() * 0.3);
    const auto draw = [map, area, ink = m_art.ink(pose.face)](QPainter &surface) {
        map.paint(surface, area, ink);
    };
    paintPosed(painter,
               keptSprite(m_maps, {map.steps.board.toRows(), map.tapped, pose.face}, m_art.pitch,
                          m_pixelRatio, draw),
               layout.centre(place), pose);
}

void BoardPainter::paintName(QPainter &painter, const BoardLayout &layout, Cell place) const
{
    constexpr qreal smallest = 7;
    const QString name = printable(switchName(layout.model, place));
    QRectF room = layout.cellRect(place).adjusted(2, 0, -2, 0);
    room.setTop(layout.centre(place).y() + layout.pitch * 0.56);
    const qreal usual = std::min(layout.pitch * 0.34, 6 + layout.pitch * 0.15);
    if (usual < smallest)
        return;
    const qreal width = QFontMetricsF(boardFont(usual)).horizontalAdvance(name);
    painter.setFont(boardFont(
        std::clamp(std::floor(usual * room.width() / width), std::max(usual * 0.7, smallest), usual)));
    painter.setPen(m_art.theme->text);
    painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(name, Qt::ElideMiddle, room.width() + 2));
}

void BoardPainter::paintAsVectors(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                                  std::span<const Cell> places) const
{
    std::map<Face, QPolygonF> centres;
    for (const Cell place : places)
        centres[scene.faceOf(place)] << layout.centre(place);
    for (const auto &[face, points] : centres) {
        painter.setOpacity(m_art.opacity(face));
        for (const TileArt::Part &part : m_art.parts(face)) {
            QPainterPath all;
            all.setFillRule(Qt::WindingFill);
            for (const QPointF point : points)
                all.addPath(part.path.translated(point));
            painter.fillPath(all, part.color);
        }
    }
}

void BoardPainter::paintGround(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                               const Poser &poseOf)
{
    const PainterScope scope(painter);
    const Theme &theme = *m_art.theme;
    const Layout &model = layout.model;
    if (const auto plate = model.boxOfSwitches()) {
        painter.setPen(theme.border);
        painter.setBrush(mixed(theme.canvas, theme.border, theme.glow.alpha() > 0 ? 0.35F : 0));
        painter.drawRoundedRect(layout.mapped(*plate), layout.pitch * 0.3, layout.pitch * 0.3);
    }

    if (scene.hasMosaic() && !model.isRing())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(model.isRing()
                       ? QPen(theme.border, layout.pitch * 0.12)
                       : QPen(theme.mutedText, layout.pitch < 60 ? 1 : 2, Qt::DashLine, Qt::FlatCap));
    if (const Layout::Loop seam = model.seam(); !seam.empty())
        painter.drawPolygon(layout.mapped(seam));

    const QSizeF whole = layout.cellRect({}).size() / 100;
    for (const Cell echo : model.echoes()) {
        const Cell cell = model.size().wrapped(echo);
        const Face face = poseOf(cell, scene.faceOf(cell)).face;
        const QRectF rect = layout.cellRect(echo);
        painter.setOpacity(0.3 * m_art.opacity(face));
        if (face.state != Board::hole)
            sprite(Layer::Tile, face,
                   {qRound(rect.width() / whole.width()), qRound(rect.height() / whole.height())})
                .paint(painter, rect.center());
    }
}

void BoardPainter::paintStamps(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                               const QRegion &area, std::span<const Stamp> stamps)
{
    const PainterScope scope(painter);
    const Puzzle &puzzle = scene.puzzle();
    const qreal side = 2 * MarkArt::reach(m_art.handle, m_art.pitch);
    for (const Stamp &stamp : stamps) {
        const Mark &mark = stamp.mark;
        if (!stamp.isOutlined && !area.intersects(extent(layout, puzzle, stamp)))
            continue;
        if (const qreal opacity = stamp.isFaint ? 0.5 : 1; opacity != painter.opacity())
            painter.setOpacity(opacity);
        if (stamp.isOutlined)
            paintOutline(painter, layout, puzzle, mark);
        const Spot spot = mark.spotOn(layout.model);
        const bool onBright = m_art.isBright(scene.faceOf(spot.cell));
        const auto draw = [this, mark, spot, onBright](QPainter &surface) {
            m_markArt.draw(surface, mark, spot.turn, onBright);
        };
        if (mark.kind != Mark::Kind::Preview || std::holds_alternative<Move>(mark.on))
            keptSprite(m_marks, {mark.kind, spot.turn, mark.number, mark.letter, onBright}, side,
                       m_pixelRatio, draw)
                .paint(painter, layout.centre(spot.cell));
    }
}

void BoardPainter::paintOutline(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle,
                                const Mark &mark)
{
    QPainterPath outline = outlineOfMark(layout, puzzle, mark);
    if (mark.kind == Mark::Kind::Next && layout.pitch < tinyPitch)
        outline.addEllipse(layout.spot(mark.move()), findingRadius, findingRadius);
    m_markArt.drawOutline(painter, mark.kind, outline);

    const std::vector<Flip> flips = flipsOfMark(puzzle, mark);
    if (std::ranges::all_of(flips, [](Flip flip) { return flip.step == 1; }))
        return;
    for (const Flip flip : flips) {
        const auto draw = [this, flip](QPainter &surface) { m_markArt.drawStep(surface, flip.step); };
        keptSprite(m_steps, flip.step, 2 * MarkArt::reach(m_art.handle, m_art.pitch), m_pixelRatio, draw)
            .paint(painter, layout.centre(flip.cell));
    }
}

QRegion rulersExtent(const BoardLayout &layout, const QRectF &area)
{
    if (layout.model.isRing())
        return area.toAlignedRect();
    const auto [across, down] = rulerStrips(layout, area);
    return QRegion(across.toAlignedRect()) + down.toAlignedRect();
}

void paintRulers(QPainter &painter, const BoardLayout &layout, const QRectF &area, const Theme &theme,
                 std::optional<Cell> stressed)
{
    const PainterScope scope(painter);
    const Size size = layout.model.size();
    const Cell place = stressed && size.contains(*stressed) ? *stressed : Cell{-1, -1};
    QFont font;
    font.setPixelSize(std::clamp(qRound(9 + layout.pitch / 12), 10, 17));
    const auto draw = [&](QPointF centre, int index, bool strong) {
        font.setBold(strong);
        painter.setFont(font);
        painter.setPen(strong ? theme.go : theme.mutedText);
        painter.drawText(QRectF(centre - QPointF(30, 12), QSizeF(60, 24)), Qt::AlignCenter,
                         QString::number(index + 1));
    };
    if (layout.model.isRing()) {
        forEachLabel(size.columns, layout.pitch, place.column, [&](int index, bool strong) {
            // Between the stretches of a long ring there may be no room.
            if (strong || layout.pitch >= 12)
                draw(besideRing(layout, index), index, strong);
        });
        return;
    }

    const auto [across, down] = rulerStrips(layout, area);
    const QRectF lights = layout.mapped(layout.lights);
    if (across.bottom() > lights.top() + 1)
        painter.fillRect(across, theme.canvas);
    if (down.right() > lights.left() + 1)
        painter.fillRect(down, theme.canvas);
    const QRectF shown = lights & QRectF(QPointF(down.right(), across.bottom()), area.bottomRight());
    // Where columns slant, their numbers stand above the first row on show.
    int top = 0;
    while (top + 1 < size.rows && layout.centre({top, 0}).y() < shown.top())
        ++top;
    forEachLabel(size.columns, layout.pitch, place.column,
                 [&, y = across.center().y()](int index, bool strong) {
                     const qreal x = layout.centre({top, index}).x();
                     if (x >= shown.left() - 1 && x <= shown.right())
                         draw({x, y}, index, strong);
                 });
    forEachLabel(size.rows > 1 ? size.rows : 0, layout.pitch, place.row,
                 [&, x = down.center().x()](int index, bool strong) {
                     if (const qreal y = layout.centre({index, 0}).y();
                         y >= shown.top() && y <= shown.bottom())
                         draw({x, y}, index, strong);
                 });
}

} // namespace flipwise
