#include "app/game/playback.h"

#include <QtMath>

namespace flipwise {

Playback::Script::Script(Puzzle first, Steps all) : start(std::move(first)), steps(std::move(all))
{
    Puzzle now = start;
    for (std::size_t step = 0; step <= steps.size(); ++step) {
        if (step % stride == 0)
            boards.push_back(now.board);
        if (step < steps.size() && steps[step])
            now.apply(*steps[step]);
    }
}

Playback::Playback()
{
    connect(&m_timer, &QTimer::timeout, this, [this] { moveTo(m_position + m_stepsPerTick); });
}

void Playback::load(std::shared_ptr<const Script> script, std::chrono::milliseconds pace)
{
    m_script = std::move(script);
    m_puzzle = m_script->start;
    m_position = 0;
    m_pace = pace;
    seek(0);
}

void Playback::load(const Puzzle &start, Steps steps, std::chrono::milliseconds pace)
{
    load(std::make_shared<Script>(start, std::move(steps)), pace);
}

std::vector<Move> Playback::movesSoFar() const
{
    std::vector<Move> moves;
    for (const auto &step : std::span(steps()).first(m_position)) {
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

void Playback::linger(std::chrono::milliseconds time)
{
    m_linger = time;
    updateTimer();
}

void Playback::moveTo(int position)
{
    position = std::clamp(position, 0, stepCount());
    if (std::abs(position - m_position) > Script::stride) {
        m_puzzle.board = m_script->boards[position / Script::stride];
        m_position = position / Script::stride * Script::stride;
    }
    for (int step = std::min(position, m_position); step < std::max(position, m_position); ++step) {
        if (const auto &move = steps()[step])
            m_puzzle.apply(*move, position > m_position ? 1 : m_puzzle.states() - 1);
    }
    m_position = position;
    m_linger = {};
    if (isFinished())
        m_timer.stop();
    updateTimer();
    emit changed();
}

void Playback::updateTimer()
{
    // Faster than the screen can show, several steps share a tick.
    constexpr double shortestTick = 30;
    const double time = std::max(1.0, static_cast<double>(std::max(m_pace, m_linger).count()) / m_speed);
    m_stepsPerTick = qCeil(shortestTick / time);
    m_timer.setInterval(qRound(time * m_stepsPerTick));
}

} // namespace flipwise
