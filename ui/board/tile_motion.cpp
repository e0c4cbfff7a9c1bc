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
    connect(&m_frames, &QVariantAnimation::valueChanged, this, [this] {
        m_now = m_clock.elapsed();
        emit advanced();
    });
    connect(&m_frames, &QVariantAnimation::finished, this, &TileMotion::stop);
}

void TileMotion::flip(const Board &from, const Board &to)
{
    if (appearance::isMotionReduced() || from == to)
        return;
    m_now = m_clock.elapsed();
    m_flipEnds.resize(to.size().cellCount());
    for (int index = 0; index < to.size().cellCount(); ++index) {
        const Cell cell = to.size().cellAt(index);
        // A tile that is still turning swings back from where it is.
        if (from.isLit(cell) != to.isLit(cell))
            m_flipEnds[index] = m_now + flipTime - std::max<qint64>(m_flipEnds[index] - m_now, 0);
    }
    m_waveEnd = 0;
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

void TileMotion::stop()
{
    m_frames.stop();
    m_flipEnds.clear();
    m_waveEnd = 0;
    emit advanced();
}

TilePose TileMotion::poseOf(const Board &board, Cell cell) const
{
    TilePose pose{board.isLit(cell)};
    const qint64 flipLeft = m_flipEnds.empty() ? 0 : m_flipEnds[board.size().indexOf(cell)] - m_now;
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

} // namespace flipwise
