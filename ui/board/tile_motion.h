#pragma once

#include "ui/board/board_painter.h"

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
    /// Starts to turn these cells over, from their states on an earlier board.
    void flip(const std::vector<Cell> &cells, const Board &before);
    void celebrate();

    /// Of a cell that has this face once it rests.
    TilePose poseOf(Cell cell, Face face) const;

signals:
    void flipsAdvanced(const std::vector<flipwise::Cell> &cells);
    void waveAdvanced();

private:
    struct Flip
    {
        /// 0 once a frame has shown the end.
        qint64 end = 0;
        int from = 0;
    };

    void runFor(int milliseconds);
    void advanceTo(qint64 time);

    Size m_size;
    QElapsedTimer m_clock;
    QVariantAnimation m_frames;
    /// Read once a frame, so that all tiles agree on the time.
    qint64 m_now = 0;
    std::vector<Flip> m_flips;
    qint64 m_waveEnd = 0;
};

} // namespace flipwise
