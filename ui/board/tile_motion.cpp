#include "ui/board/tile_motion.h"

#include "ui/look/appearance.h"

#include <numbers>

namespace flipwise {

namespace {
constexpr int flipTime = 200;
constexpr int waveTime = 1300;
/// The share of the board's diagonal that the wave covers.
constexpr qreal waveBreadth = 0.55;
} // namespace

TileMotion::TileMotion()
{
    m_clock.start();
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    connect(&m_frames, &QVariantAnimation::valueChanged, this, [this] { advanceTo(m_clock.elapsed()); });
    // The animation's clock may run ahead of ours.
    connect(&m_frames, &QVariantAnimation::finished, this,
            [this] { advanceTo(m_now + flipTime + waveTime); });
}

void TileMotion::reset(Size size)
{
    m_frames.stop();
    m_size = size;
    m_flipEnds.assign(size.cellCount(), 0);
    m_waveEnd = 0;
}

void TileMotion::flip(const std::vector<Cell> &cells)
{
    if (appearance::isMotionReduced() || cells.empty())
        return;
    m_now = m_clock.elapsed();
    for (const Cell cell : cells) {
        // A tile that is still turning swings back from where it is.
        qint64 &end = m_flipEnds[m_size.indexOf(cell)];
        end = m_now + flipTime - std::max<qint64>(end - m_now, 0);
    }
    m_waveEnd = std::min(m_waveEnd, m_now);
    runFor(flipTime);
}

void TileMotion::celebrate()
{
    if (appearance::isMotionReduced())
        return;
    m_now = m_clock.elapsed();
    m_waveEnd = m_now + flipTime + waveTime;
    runFor(flipTime + waveTime);
}

TilePose TileMotion::poseOf(const Board &board, Cell cell) const
{
    TilePose pose{board.isLit(cell)};
    const qint64 flipLeft = m_flipEnds[m_size.indexOf(cell)] - m_now;
    if (flipLeft > 0) {
        const qreal facing = std::cos(std::numbers::pi * flipLeft / flipTime);
        pose.lit = pose.lit == (facing >= 0);
        pose.width = std::abs(facing);
    }
    if (m_waveEnd > m_now) {
        const qreal front = (1 - qreal(m_waveEnd - m_now) / waveTime) * (1 + waveBreadth);
        const qreal behind =
            (front - qreal(cell.row + cell.column) / (board.rows() + board.columns())) / waveBreadth;
        if (behind > 0 && behind < 1)
            pose.swell = (1 - std::cos(2 * std::numbers::pi * behind)) / 2;
    }
    return pose;
}

void TileMotion::runFor(int milliseconds)
{
    m_frames.stop();
    m_frames.setDuration(milliseconds);
    m_frames.start();
}

void TileMotion::advanceTo(qint64 time)
{
    m_now = time;
    QRect moved;
    const auto follow = [&](qint64 &end, const QRect &cells) {
        moved |= cells;
        if (end <= m_now)
            end = 0;
    };
    if (m_waveEnd != 0)
        follow(m_waveEnd, wholeBlock(m_size));
    for (int index = 0; index < m_size.cellCount(); ++index) {
        if (m_flipEnds[index] != 0)
            follow(m_flipEnds[index], blockOf(m_size.cellAt(index)));
    }
    if (!moved.isNull())
        emit advanced(moved);
}

} // namespace flipwise
