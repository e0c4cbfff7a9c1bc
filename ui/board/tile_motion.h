#pragma once

#include "ui/board/tile_painter.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace flipwise {

/// The flips and the wave of a win. They only trail the board, which has already changed.
class TileMotion : public QObject
{
    Q_OBJECT

public:
    TileMotion();

    /// Forgets all motion.
    void reset(Size size);
    /// Starts to turn these cells over.
    void flip(const std::vector<Cell> &cells);
    void celebrate();

    TilePose poseOf(const Board &board, Cell cell) const;

signals:
    /// With a block around the tiles that have moved.
    void advanced(const QRect &cells);

private:
    void runFor(int milliseconds);
    void advanceTo(qint64 time);

    Size m_size;
    QElapsedTimer m_clock;
    QVariantAnimation m_frames;
    /// Read once a frame, so that all tiles agree on the time.
    qint64 m_now = 0;
    /// Each end is 0 once a frame has shown it.
    std::vector<qint64> m_flipEnds;
    qint64 m_waveEnd = 0;
};

} // namespace flipwise
