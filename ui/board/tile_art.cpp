#include "ui/board/tile_art.h"

#include "ui/look/painter_scope.h"

namespace flipwise {

namespace {

/// Below this pitch, tiles are plain squares: anything finer would blur into grey.
constexpr qreal shapePitch = 6;
constexpr qreal dotsPitch = 11;
constexpr qreal mapPitch = 26;
constexpr qreal cornerShare = 0.2;

QRectF squareAround(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// The dots of a die, up to eight.
QPainterPath dieDots(int count, qreal spread, qreal radius)
{
    // For each count, a bit for each place of a 3 × 3 grid.
    constexpr std::array<int, maxStates> faces{0, 0020, 0104, 0124, 0505, 0525, 0555, 0575, 0757};
    QPainterPath path;
    for (int place = 0; place < 9; ++place) {
        const Cell cell = Size{3, 3}.cellAt(place);
        if (faces.at(count) >> place & 1)
            path.addEllipse(QPointF(cell.column - 1, cell.row - 1) * spread, radius, radius);
    }
    return path;
}

QPainterPath lampsOf(const TileArt &art, Face face)
{
    const qreal pitch = art.pitch * (face.kind == Face::Kind::Idle ? 0.8 : 1);
    if (art.mapped && face.kind == Face::Kind::Button) {
        const qreal spacing = pitch * std::min(0.15, (art.round ? 0.44 : 0.68) / face.state);
        QPainterPath row;
        for (int dot = 0; dot < face.state; ++dot)
            row.addEllipse({(dot - (face.state - 1) / 2.0) * spacing, pitch * 0.33}, spacing * 0.42,
                           spacing * 0.42);
        return row;
    }
    if (art.states == 2)
        return dieDots(face.state, 0, pitch * (face.kind == Face::Kind::Locked ? 0.29 : 0.17));
    if (art.pitch < dotsPitch)
        return {};
    const qreal radius = art.states <= 4 ? 0.105 : 0.078;
    return dieDots(face.state, pitch * (face.state == 2 ? 0.135 : 0.19), pitch * radius);
}

QPainterPath padlock(QPointF centre, qreal height)
{
    QPainterPath shackle({-0.22, -0.08});
    shackle.arcTo(-0.22, -0.47, 0.44, 0.44, 180, -180);
    shackle.lineTo(0.22, -0.08);
    QPainterPath path =
        QPainterPathStroker(QPen(Qt::black, 0.13, Qt::SolidLine, Qt::FlatCap)).createStroke(shackle);
    path.addRoundedRect(QRectF(-0.39, -0.1, 0.78, 0.56), 0.11, 0.11);
    path.setFillRule(Qt::WindingFill);
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(height, height).map(path);
}

void addLock(std::vector<TileArt::Shape> &shapes, const TileArt &art, int state)
{
    QPainterPath path;
    if (art.pitch < dotsPitch) {
        path.addRect(squareAround({}, art.pitch * 0.45));
        shapes.push_back({path, art.ink(state)});
    } else if (art.states == 2) {
        const bool onDarkLamp = state > 0 && art.theme->lamp.lightness() < 128;
        shapes.push_back({padlock({}, art.pitch * 0.36), onDarkLamp ? art.theme->lit.top : art.ink(state)});
    } else {
        // The middle is taken by the dots.
        const QPointF corner = QPointF(1, -1) * art.pitch * 0.32;
        path.addEllipse(corner, art.pitch * 0.175, art.pitch * 0.175);
        shapes.push_back({path, art.theme->canvas});
        shapes.push_back({padlock(corner, art.pitch * 0.23), art.theme->text});
    }
}

/// Four notches that stop short of the middle.
QPainterPath quarterLines(qreal pitch)
{
    const qreal width = std::max(1.0, pitch * 0.018);
    QPainterPath path;
    for (const qreal start : {-0.44 * pitch, 0.2 * pitch}) {
        path.addRect(start, -width / 2, pitch * 0.24, width);
        path.addRect(-width / 2, start, width, pitch * 0.24);
    }
    return path;
}

} // namespace

TileArt TileArt::of(const Theme &theme, const BoardLayout &layout, const Puzzle &puzzle)
{
    return {&theme,
            layout.pitch,
            puzzle.states(),
            layout.form == BoardLayout::Form::Ring,
            layout.quartered && layout.pitch >= detailPitch,
            puzzle.rules.hasLinks() && layout.pitch >= mapPitch,
            layout.rim()};
}

QPainterPath TileArt::body(Face::Kind kind) const
{
    QPainterPath path;
    const qreal side = pitch - std::max(pitch * 0.09, std::min(1.0, pitch / 4));
    if (pitch < shapePitch && !round)
        path.addRect(squareAround({}, pitch));
    else if (round || kind == Face::Kind::Idle)
        path.addEllipse(squareAround({}, kind == Face::Kind::Idle ? side * 0.76 : side));
    else
        path.addRoundedRect(squareAround({}, side), pitch * cornerShare, pitch * cornerShare);
    return path;
}

std::vector<TileArt::Shape> TileArt::shapes(Face face) const
{
    if (face.state == Board::hole)
        return {{dieDots(1, 0, pitch * 0.045), theme->border}};
    const Theme::Tile &colors = theme->tile(face.state, states);
    std::vector<Shape> parts{{body(face.kind), mixed(colors.top, colors.bottom, 0.5F)}};
    if (quartered && face.kind == Face::Kind::Button)
        parts.push_back({quarterLines(pitch), withAlpha(ink(face.state), 0.3F)});
    if (pitch >= shapePitch)
        parts.push_back({lampsOf(*this, face), theme->lamp});
    if (face.kind == Face::Kind::Locked)
        addLock(parts, *this, face.state);
    return parts;
}

void TileArt::draw(QPainter &painter, Face face) const
{
    const std::vector<Shape> parts = shapes(face);
    if (face.state == Board::hole || pitch < shapePitch) {
        for (const Shape &part : parts)
            painter.fillPath(part.path, part.color);
        return;
    }
    const Theme::Tile &colors = theme->tile(face.state, states);
    const QPainterPath &outline = parts.front().path;
    const QRectF rect = outline.boundingRect();
    QLinearGradient shade(rect.topLeft(), rect.bottomLeft());
    shade.setStops({{0, colors.top}, {1, colors.bottom}});
    painter.fillPath(outline, shade);
    const qreal inside = 1 - 1 / rect.width();
    painter.strokePath(QTransform::fromScale(inside, inside).map(outline),
                       QPen(colors.edge, std::clamp(pitch / detailPitch, face.state == 0 ? 0.8 : 0, 1.0)));
    if (face.state > 0 && theme->glow.alpha() > 0 && pitch >= detailPitch) {
        QRadialGradient shine({0, 0}, pitch * 0.44);
        shine.setStops(
            {{0.3, withAlpha(theme->lamp, states == 2 ? 0.55F : 0.12F)}, {1, withAlpha(theme->lamp, 0)}});
        painter.fillPath(outline, shine);
    }
    // An edge sets the pale lamps off, the more so where they have to be counted.
    const QPen lampEdge = states == 2 ? QPen(withAlpha(colors.bottom.darker(112), 0.55F), pitch * 0.014)
                                      : QPen(colors.bottom.darker(150), pitch * 0.018);
    for (const Shape &part : std::span(parts).subspan(1)) {
        painter.fillPath(part.path, part.color);
        if (part.color == theme->lamp && face.state > 0)
            painter.strokePath(part.path, lampEdge);
    }
}

void TileArt::drawGlow(QPainter &painter, int state) const
{
    // Faint layers of the tile's own shape, as a radial gradient would not follow its corners.
    constexpr int layers = 14;
    const QColor color = state == states - 1 ? theme->glow : theme->tile(state, states).bottom;
    const float strength = theme->glow.alphaF() * (state == states - 1 ? 1 : 0.6F);
    const QRectF rect = body().boundingRect();
    painter.setPen(Qt::NoPen);
    for (int layer = 1; layer <= layers; ++layer) {
        const float share = static_cast<float>(layer) / layers;
        const qreal spread = pitch * (glowSpan - 1) / 2 * share * share;
        const qreal corner = round ? pitch : pitch * cornerShare + spread;
        painter.setBrush(withAlpha(color, strength * (1.3F - share) / layers));
        painter.drawRoundedRect(rect.adjusted(-spread, -spread, spread, spread), corner, corner);
    }
}

void TileArt::drawWanted(QPainter &painter, int state) const
{
    const PainterScope scope(painter);
    const qreal share = pitch < detailPitch ? 0.5 : 0.33;
    painter.translate(QPointF(1, 1) * -pitch * (0.46 - share / 2));
    if (pitch >= dotsPitch)
        painter.fillPath(TileArt{theme, pitch * share + 2 + pitch * 0.03, states, round}.body(),
                         theme->canvas);
    TileArt{theme, pitch * share, states, round}.draw(painter, {state});
}

QRectF TileArt::mapRect() const
{
    return squareAround({0, -pitch * 0.055}, pitch * (round ? 0.54 : 0.58));
}

QColor TileArt::ink(int state) const
{
    return state == 0 ? mixed(theme->dark.top, Qt::white, 0.66F)
                      : theme->tile(state, states).bottom.darker(260);
}

} // namespace flipwise
