#include "ui/board/tile_art.h"

#include <QPainter>

#include <numbers>

namespace flipwise {

namespace {

/// Below this pitch, tiles fill their places: anything finer would blur into grey.
constexpr qreal shapePitch = 6;
constexpr qreal dotsPitch = 11;
constexpr qreal mapPitch = 26;

using TileParts = std::vector<TileArt::Part>;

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

/// What tells the state by its shape.
QPainterPath dotsOf(const TileArt &art, Face face)
{
    const qreal pitch = art.pitch * (face.kind == Face::Kind::Lamp ? 0.8 : 1);
    if (art.hasMap(face)) {
        const qreal spacing =
            pitch * std::min(0.15, (art.shape == Layout::Shape::Square ? 0.68 : 0.44) / face.state);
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

void addLock(TileParts &parts, const TileArt &art, Face face)
{
    if (art.pitch < dotsPitch) {
        parts.push_back({tilePath(Layout::Shape::Square, art.pitch * 0.45), art.ink(face)});
    } else if (art.states == 2) {
        const bool onDarkDot = face.state > 0 && art.theme->lamp.lightness() < 128;
        parts.push_back({padlock({}, art.pitch * 0.36), onDarkDot ? art.theme->lit.top : art.ink(face)});
    } else {
        // The middle is taken by the dots.
        const QPointF corner = QPointF(1.1, -1.1) * art.cornerReach();
        parts.push_back(
            {tilePath(Layout::Shape::Disc, art.pitch * 0.35).translated(corner), art.theme->canvas});
        parts.push_back({padlock(corner, art.pitch * 0.23), art.theme->text});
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

/// The small tile in a corner that says what a picture wants of the cell.
void addWanted(TileParts &parts, const TileArt &art, int state)
{
    const qreal share = art.pitch < TileArt::detailPitch ? 0.5 : 0.33;
    const QPointF corner = QPointF(-1, -1) * (art.cornerReach() - art.pitch * (share - 0.33) / 2);
    const TileArt small{art.theme, art.pitch * share, art.states, art.shape};
    if (art.pitch >= dotsPitch)
        parts.push_back({tilePath(art.shape, small.pitch + 2).translated(corner), art.theme->canvas});
    const Theme::Tile &colors = art.theme->tile(state, art.states);
    parts.push_back({small.body({state}).translated(corner), mixed(colors.top, colors.bottom, 0.5F)});
    if (small.pitch >= shapePitch)
        parts.push_back({dotsOf(small, {state}).translated(corner), art.theme->lamp});
}

Theme::Tile coloursOf(const TileArt &art, Face face)
{
    const Theme &theme = *art.theme;
    if (face.colour == 0U) {
        const QColor ground = mixed(theme.canvas, theme.accent, 0.13F);
        return {ground, ground, ground};
    }
    if (face.colour) {
        const QColor colour = QColor::fromRgb(*face.colour);
        return {mixed(colour, Qt::white, 0.1F), colour, mixed(colour, theme.text, 0.16F)};
    }
    if (face.kind == Face::Kind::Switch)
        return theme.key;
    Theme::Tile colors = theme.tile(face.state, art.states);
    // On a dark canvas, a dark tile would not stand out from those that dim.
    if (face.light == Face::Light::Spotlit && face.state == 0 && theme.canvas.lightness() < 128)
        colors = {mixed(colors.top, Qt::white, 0.13F), mixed(colors.bottom, Qt::white, 0.1F),
                  theme.mutedText};
    return colors;
}

/// What lies under the body: the side of a key, or the socket of a lamp.
TileParts underlayOf(const TileArt &art, Face face)
{
    if (face.kind == Face::Kind::Switch)
        return {{art.body(face).translated(0, art.pitch * 0.085), art.theme->key.edge}};
    if (face.kind == Face::Kind::Lamp && !face.colour && art.pitch >= dotsPitch)
        return {{tilePath(Layout::Shape::Disc, art.pitch * 0.86), art.theme->border}};
    return {};
}

TileParts overlayOf(const TileArt &art, Face face)
{
    TileParts parts;
    if (face.colour || face.kind == Face::Kind::Switch)
        return parts;
    if (art.handle == Layout::Handle::Quarter && face.kind == Face::Kind::Button
        && art.pitch >= TileArt::detailPitch)
        parts.push_back({quarterLines(art.pitch), withAlpha(art.ink(face), 0.3F)});
    if (art.pitch >= shapePitch)
        parts.push_back({dotsOf(art, face), art.theme->lamp});
    if (face.kind == Face::Kind::Locked)
        addLock(parts, art, face);
    if (face.wanted)
        addWanted(parts, art, *face.wanted);
    return parts;
}

/// A settled tile is a smaller one.
TileArt sizedFor(TileArt art, Face face)
{
    art.pitch *= face.isSettled ? 0.8 : 1;
    return art;
}

} // namespace

QPainterPath tilePath(Layout::Shape shape, qreal width)
{
    QPainterPath path;
    QPolygonF corners;
    switch (shape) {
    case Layout::Shape::Square:
        path.addRoundedRect(squareAround({}, width), width * 0.22, width * 0.22);
        break;
    case Layout::Shape::Hexagon:
        for (int corner = 0; corner < 6; ++corner)
            corners << QLineF::fromPolar(width * std::numbers::inv_sqrt3, 30 + 60 * corner).p2();
        path = roundedLoop(corners, width * 0.14);
        break;
    case Layout::Shape::Disc:
        path.addEllipse(squareAround({}, width));
        break;
    }
    return path;
}

QFont boardFont(qreal size)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(size)));
    return font;
}

QPainterPath textPath(const QString &text, qreal size)
{
    QPainterPath path;
    path.addText({}, boardFont(size), text);
    return path.translated(-path.boundingRect().center());
}

QString printable(QString text)
{
    return text.removeIf([](QChar character) { return !character.isPrint() && !character.isSurrogate(); });
}

TileArt TileArt::of(const Theme &theme, const BoardLayout &layout, int states)
{
    const Layout &model = layout.model;
    return {&theme, layout.pitch, states, model.shape(), model.handle(), model.isWired()};
}

QPainterPath TileArt::body(Face face) const
{
    if (face.kind == Face::Kind::Switch)
        return tilePath(Layout::Shape::Square, pitch * 0.94).translated(0, -pitch * 0.03);
    if (face.kind == Face::Kind::Lamp && !face.colour)
        return tilePath(Layout::Shape::Disc, pitch * 0.74);
    // The pieces of a picture lie closer than buttons do.
    const qreal gap = face.colour ? pitch * 0.04 : std::max(pitch * 0.09, std::min(1.0, pitch / 4));
    QPainterPath path;
    if (shape != Layout::Shape::Square)
        path = tilePath(shape, pitch < shapePitch ? pitch * 1.1 : pitch - gap);
    else if (pitch < shapePitch)
        path.addRect(squareAround({}, pitch));
    else if (face.colour)
        path.addRoundedRect(squareAround({}, pitch - gap), pitch * 0.09, pitch * 0.09);
    else
        path = tilePath(shape, pitch - gap);
    return path;
}

std::vector<TileArt::Part> TileArt::parts(Face face) const
{
    if (face.kind == Face::Kind::Nothing)
        return {};
    if (face.kind == Face::Kind::Gap)
        return {{dieDots(1, 0, pitch * 0.045), theme->border}};
    const TileArt art = sizedFor(*this, face);
    const Theme::Tile colors = coloursOf(art, face);
    TileParts all = underlayOf(art, face);
    all.push_back({art.body(face), mixed(colors.top, colors.bottom, 0.5F)});
    std::ranges::move(overlayOf(art, face), std::back_inserter(all));
    return all;
}

void TileArt::draw(QPainter &painter, Face face) const
{
    const TileArt art = sizedFor(*this, face);
    const bool isFlat = face.state == Board::hole || pitch < shapePitch;
    for (const Part &part : isFlat ? parts(face) : underlayOf(art, face))
        painter.fillPath(part.path, part.color);
    if (isFlat)
        return;

    const Theme::Tile colors = coloursOf(art, face);
    const QPainterPath outline = art.body(face);
    const QRectF rect = outline.boundingRect();
    QLinearGradient shade(rect.topLeft(), rect.bottomLeft());
    shade.setStops({{0, colors.top}, {1, colors.bottom}});
    painter.fillPath(outline, shade);
    const qreal inside = 1 - 1 / rect.width();
    painter.strokePath(QTransform::fromScale(inside, inside).map(outline),
                       QPen(colors.edge, std::clamp(pitch / detailPitch, face.state == 0 ? 0.8 : 0, 1.0)));
    if (face.state > 0 && !face.colour && theme->glow.alpha() > 0 && pitch >= detailPitch) {
        QRadialGradient shine({0, 0}, art.pitch * 0.44);
        shine.setStops(
            {{0.3, withAlpha(theme->lamp, states == 2 ? 0.55F : 0.12F)}, {1, withAlpha(theme->lamp, 0)}});
        painter.fillPath(outline, shine);
    }
    // An edge sets the pale dots off, the more so where they have to be counted.
    const QPen dotEdge = states == 2 ? QPen(withAlpha(colors.bottom.darker(112), 0.55F), pitch * 0.014)
                                     : QPen(colors.bottom.darker(150), pitch * 0.018);
    for (const Part &part : overlayOf(art, face)) {
        painter.fillPath(part.path, part.color);
        if (part.color == theme->lamp && face.state > 0)
            painter.strokePath(part.path, dotEdge);
    }
}

void TileArt::drawGlow(QPainter &painter, Face face) const
{
    // Faint layers of the tile's own shape, as a radial gradient would not follow its corners.
    constexpr int layers = 14;
    const bool isLast = face.state == states - 1;
    const QColor color = isLast ? theme->glow : theme->tile(face.state, states).bottom;
    const float strength = theme->glow.alphaF() * (isLast ? 1 : 0.6F);
    const QPainterPath outline = body(face);
    for (int layer = 1; layer <= layers; ++layer) {
        const float share = static_cast<float>(layer) / layers;
        painter.strokePath(outline, QPen(withAlpha(color, strength * (1.3F - share) / layers),
                                         pitch * (glowSpan - 1.06) * share * share, Qt::SolidLine,
                                         Qt::RoundCap, Qt::RoundJoin));
    }
}

qreal TileArt::opacity(Face face) const
{
    switch (face.light) {
    case Face::Light::Plain:
        return face.isSettled ? 0.55 : 1;
    case Face::Light::Spotlit:
        break;
    case Face::Light::Near:
        return 0.74;
    case Face::Light::Dim:
        return theme->dimmed;
    }
    return 1;
}

bool TileArt::isBright(Face face) const
{
    const QColor own = face.state == Board::hole ? theme->canvas : coloursOf(*this, face).bottom;
    // Dark dots would swallow it.
    return theme->lamp.lightness() > 128
           && qGray(mixed(theme->canvas, own, static_cast<float>(opacity(face))).rgb()) > 135;
}

bool TileArt::hasMap(Face face) const
{
    return isWired && pitch >= mapPitch && !face.colour
           && (face.kind == Face::Kind::Button || face.kind == Face::Kind::Switch);
}

QRectF TileArt::mapRect(Face face) const
{
    if (face.kind == Face::Kind::Switch)
        return squareAround({0, -pitch * 0.03}, pitch * 0.78);
    return squareAround({0, -pitch * 0.055},
                        sizedFor(*this, face).pitch * (shape == Layout::Shape::Square ? 0.58 : 0.54));
}

QColor TileArt::ink(Face face) const
{
    if (face.kind == Face::Kind::Switch)
        return theme->text;
    return face.state == 0 ? mixed(theme->dark.top, Qt::white, 0.66F)
                           : theme->tile(face.state, states).bottom.darker(260);
}

} // namespace flipwise
