#pragma once

#include "ui/board/mark_art.h"

#include <QImage>
#include <QRegion>

#include <functional>

namespace flipwise {

/// A small drawing that is made thousands of times a frame. On a screen it is drawn once and then copied,
/// which is some twenty times faster.
class Sprite
{
public:
    /// Draws around the origin.
    using Drawing = std::function<void(QPainter &)>;

    /// With no pixel ratio, it stays a vector drawing.
    Sprite(qreal side, std::optional<qreal> pixelRatio, Drawing drawing);

    void paint(QPainter &painter, QPointF centre) const;
    void paintScaled(QPainter &painter, QPointF centre, qreal scaleX, qreal scaleY) const;

private:
    Drawing m_drawing;
    QImage m_image;
    QPointF m_middle;
};

/// How one tile looks at this moment of an animation.
struct TilePose
{
    Face face;
    /// The share of its width that shows while it turns over.
    qreal width = 1;
    /// From 0 to 1 and back, as the wave of a win passes.
    qreal swell = 0;
};

/// Draws scenes in one art, and keeps an image of each tile and mark.
class BoardPainter
{
public:
    using Poser = std::function<TilePose(Cell, Face)>;

    /// With no pixel ratio, it draws plain vectors: few enough for a file of any board.
    BoardPainter(const TileArt &art, std::optional<qreal> pixelRatio)
        : m_art(art), m_markArt(art), m_pixelRatio(pixelRatio)
    {}

    bool suits(const TileArt &art, qreal pixelRatio) const
    {
        return art == m_art && pixelRatio == m_pixelRatio;
    }

    /// The area that a place's tile may draw on, and the one that a stamp may.
    static QRect extent(const BoardLayout &layout, Cell place);
    static QRect extent(const BoardLayout &layout, const Puzzle &puzzle, const Stamp &stamp);

    void paint(QPainter &painter, const BoardLayout &layout, const Scene &scene);
    /// What lies outside the area may be left out.
    void paintTiles(QPainter &painter, const BoardLayout &layout, const Scene &scene, const QRegion &area,
                    const Poser &poseOf);
    void paintStamps(QPainter &painter, const BoardLayout &layout, const Scene &scene, const QRegion &area,
                     std::span<const Stamp> stamps);

private:
    enum class Layer { Glow, Tile, Sheen };

    /// An echo is a tile that is pressed to so many hundredths of its width and height.
    const Sprite &sprite(Layer layer, Face face, std::pair<int, int> pressed = {100, 100});
    void paintPosed(QPainter &painter, const Sprite &sprite, QPointF centre, const TilePose &pose) const;
    void paintTile(QPainter &painter, QPointF centre, const TilePose &pose);
    void paintMap(QPainter &painter, const BoardLayout &layout, const Scene &scene, Cell place,
                  const TilePose &pose);
    void paintName(QPainter &painter, const BoardLayout &layout, Cell place) const;
    void paintAsVectors(QPainter &painter, const BoardLayout &layout, const Scene &scene,
                        std::span<const Cell> places) const;
    /// What lies under the tiles: the plate of the switches, the seam and the echoes.
    void paintGround(QPainter &painter, const BoardLayout &layout, const Scene &scene, const Poser &poseOf);
    void paintOutline(QPainter &painter, const BoardLayout &layout, const Puzzle &puzzle, const Mark &mark);

    TileArt m_art;
    MarkArt m_markArt;
    std::optional<qreal> m_pixelRatio;
    std::map<std::tuple<Layer, Face, std::pair<int, int>>, Sprite> m_tiles;
    std::map<std::tuple<std::vector<std::string>, std::optional<Cell>, Face>, Sprite> m_maps;
    std::map<std::tuple<Mark::Kind, Turn, int, char, bool>, Sprite> m_marks;
    std::map<int, Sprite> m_steps;
};

/// The room that row and column numbers need beside a board.
inline constexpr int rulerBreadth = 26;

/// Where paintRulers() draws.
QRegion rulersExtent(const BoardLayout &layout, const QRectF &area);

/// Numbers the rows and columns, as many as fit. They keep to the edges of the area when the board is larger,
/// and those of `stressed` stand out.
void paintRulers(QPainter &painter, const BoardLayout &layout, const QRectF &area, const Theme &theme,
                 std::optional<Cell> stressed = {});

} // namespace flipwise
