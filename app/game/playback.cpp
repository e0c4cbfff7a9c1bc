#include "app/game/playback.h"

#include <QtMath>

namespace flipwise {

Playback::Playback()
{
    connect(&m_timer, &QTimer::timeout, this, [this] { moveTo(m_position + m_stepsPerTick); });
}

void Playback::load(const Puzzle &start, Steps steps, std::chrono::milliseconds pace)
{
    m_timer.stop();
    m_puzzle = start;
    m_steps = std::move(steps);
    m_position = 0;
    m_pace = pace;
    updateTimer();
    emit changed();
}

std::vector<Move> Playback::movesSoFar() const
{
    std::vector<Move> moves;
    for (const auto &step : std::span(m_steps).first(m_position)) {
        if (step)
            moves.push_back(*step);
    }
    return moves;
}

void Playback::play()
{
    m_timer.start();
    moveTo(isFinished() ? 0 : m_position);
}

void Playback::pause()
{
    seek(m_position);
}

void Playback::seek(int position)
{
    m_timer.stop();
    moveTo(position);
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    updateTimer();
}

void Playback::moveTo(int position)
{
    position = std::clamp(position, 0, stepCount());
    for (int step = std::min(position, m_position); step < std::max(position, m_position); ++step) {
        if (m_steps[step])
            m_puzzle.apply(*m_steps[step], position > m_position ? 1 : m_puzzle.states() - 1);
    }
    m_position = position;
    if (isFinished())
        m_timer.stop();
    updateTimer();
    emit changed();
}

void Playback::updateTimer()
{
    // Faster than the screen can show, several steps share a tick.
    constexpr double shortestTick = 30;
    // A step without a move is there to be read.
    const int length = !isFinished() && !m_steps[m_position] ? 3 : 1;
    const double stepTime = std::max(1.0, static_cast<double>(length * m_pace.count()) / m_speed);
    m_stepsPerTick = qCeil(shortestTick / stepTime);
    m_timer.setInterval(qRound(stepTime * m_stepsPerTick));
}

} // namespace flipwise
