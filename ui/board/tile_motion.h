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

    /// Starts to turn over the cells in which two boards of one size differ.
    void flip(const Board &from, const Board &to);
    void celebrate();
    void stop();

    TilePose poseOf(const Board &board, Cell cell) const;

signals:
    void advanced();

private:
    void runFor(int milliseconds);

    QElapsedTimer m_clock;
    QVariantAnimation m_frames;
    /// Read once a frame, so that all tiles agree on the time.
    qint64 m_now = 0;
    std::vector<qint64> m_flipEnds;
    qint64 m_waveEnd = 0;
};

} // namespace flipwise
