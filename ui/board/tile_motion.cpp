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
    m_flips.assign(size.cellCount(), {});
    m_waveEnd = 0;
}

void TileMotion::flip(const std::vector<Cell> &cells, const Board &before)
{
    // More would take longer to paint than a frame lasts.
    constexpr std::size_t mostTurning = 2000;
    if (appearance::isMotionReduced() || cells.empty() || cells.size() > mostTurning)
        return;
    m_now = m_clock.elapsed();
    for (const Cell cell : cells) {
        // A tile that is still turning swings back from where it is.
        Flip &flip = m_flips[m_size.indexOf(cell)];
        flip = {m_now + flipTime - std::max<qint64>(flip.end - m_now, 0), before.state(cell)};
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

TilePose TileMotion::poseOf(Cell cell, Face face) const
{
    TilePose pose{face};
    if (const Flip &flip = m_flips[m_size.indexOf(cell)]; flip.end > m_now) {
        const qreal facing = std::cos(std::numbers::pi * (flip.end - m_now) / flipTime);
        pose.face.state = facing >= 0 ? face.state : flip.from;
        pose.width = std::abs(facing);
    }
    if (m_waveEnd <= m_now)
        return pose;
    const qreal front = (1 - static_cast<qreal>(m_waveEnd - m_now) / waveTime) * (1 + waveBreadth);
    const qreal place = static_cast<qreal>(cell.row + cell.column) / (m_size.rows + m_size.columns);
    const qreal passed = std::clamp((front - place) / waveBreadth, 0.0, 1.0);
    pose.swell = (1 - std::cos(2 * std::numbers::pi * passed)) / 2;
    if (face.colour)
        pose.width *= std::abs(std::cos(std::numbers::pi * passed));
    if (passed < 0.5)
        pose.face.colour.reset();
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
    const auto isUnderWay = [this](qint64 &end) { return std::exchange(end, end > m_now ? end : 0) != 0; };
    std::vector<Cell> turning;
    for (int index = 0; index < m_size.cellCount(); ++index) {
        if (isUnderWay(m_flips[index].end))
            turning.push_back(m_size.cellAt(index));
    }
    if (isUnderWay(m_waveEnd))
        emit waveAdvanced();
    else
        emit flipsAdvanced(turning);
}

} // namespace flipwise
