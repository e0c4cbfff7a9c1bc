#pragma once

#include "ui/board/sprite.h"
#include "ui/board/tile_art.h"

#include <QRegion>

namespace flipwise {

/// How one tile looks at this moment of an animation.
struct TilePose
{
    int state = 0;
    /// The share of its width that shows while it turns over.
    qreal width = 1;
    /// From 0 to 1 and back, as the wave of a win passes.
    qreal swell = 0;
};

/// Draws tiles of one art, and keeps an image of each.
class TilePainter
{
public:
    using Poses = std::function<TilePose(Cell)>;

    /// With no pixel ratio, it draws plain vectors: few enough for a file of any board.
    TilePainter(const TileArt &art, std::optional<qreal> pixelRatio) : m_art(art), m_pixelRatio(pixelRatio) {}

    /// The area that a cell's tile may draw on. The rim is apart.
    static QRect extent(const BoardLayout &layout, Cell cell);

    void paint(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle);
    void paint(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle, const QRegion &area,
               const Poses &poseOf);

private:
    /// An echo is a tile pressed flat into the rim, beside a row or beside a column.
    enum class Layer { Glow, Tile, Sheen, Wanted, RowEcho, ColumnEcho };

    Face faceOf(const Puzzle &puzzle, Cell cell, int state) const;
    const Sprite &sprite(Layer layer, Face face);
    const Sprite &mapSprite(const Puzzle &puzzle, Cell cell, int state, int reach);
    void paintPosed(QPainter &painter, const Sprite &sprite, QPointF centre, const TilePose &pose) const;
    void paintTile(QPainter &painter, QPointF centre, Face face, const TilePose &pose);
    void paintBodiesAsVectors(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle) const;
    /// What shows that edges meet: a ring's track, or a wrapped grid's rim.
    void paintJoints(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle, const Poses &poseOf);

    TileArt m_art;
    std::optional<qreal> m_pixelRatio;
    std::map<std::pair<Layer, Face>, Sprite> m_sprites;
    std::map<std::tuple<std::vector<std::string>, Cell, int>, Sprite> m_maps;
};

} // namespace flipwise
