#pragma once

#include "solver/model/board.h"
#include "ui/board/board_layout.h"
#include "ui/board/sprite.h"
#include "ui/look/theme.h"

#include <QRegion>

namespace flipwise {

/// How one tile looks at this moment of an animation.
struct TilePose
{
    bool lit = false;
    /// The share of its width that shows while it turns over.
    qreal width = 1;
    /// From 0 to 1 and back, as the wave of a win passes.
    qreal swell = 0;
};

/// Draws the tiles of one size in one theme.
class TilePainter
{
public:
    TilePainter(const Theme &theme, qreal pitch, qreal pixelRatio);

    /// The area that these tiles may draw on.
    static QRect extent(const BoardLayout &layout, const QRect &cells);

    void paint(QPainter &painter, const BoardLayout &layout, const Board &board) const;
    void paint(QPainter &painter, const BoardLayout &layout, const QRegion &area,
               const std::function<TilePose(Cell)> &poseOf) const;

private:
    void paintTile(QPainter &painter, QPointF centre, const TilePose &pose) const;

    /// Small tiles are too many to scale one by one, and too small for it to show.
    bool m_scales;
    Sprite m_lit;
    Sprite m_dark;
    /// What the wave of a win lays over each.
    Sprite m_litSheen;
    Sprite m_darkSheen;
    std::optional<Sprite> m_glow;
};

/// The same tiles in plain colours, as three paths: small enough for a vector file of any board.
void paintFlatTiles(QPainter &painter, const BoardLayout &layout, const Board &board, const Theme &theme);

} // namespace flipwise
