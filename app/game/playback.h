#pragma once

#include "solver/model/puzzle.h"

#include <QTimer>

namespace flipwise {

/// Steps through a list of moves on a copy of a puzzle, by hand or by itself.
class Playback : public QObject
{
    Q_OBJECT

public:
    /// A step without a move only looks at the board.
    using Steps = std::vector<std::optional<Move>>;

    Playback();

    /// Paused, before the first step. `pace` is the time for a step at normal speed.
    void load(const Puzzle &start, Steps steps, std::chrono::milliseconds pace);

    const Puzzle &puzzle() const { return m_puzzle; }
    const Steps &steps() const { return m_steps; }
    int stepCount() const { return static_cast<int>(m_steps.size()); }
    /// How many steps have been taken.
    int position() const { return m_position; }
    bool isFinished() const { return m_position == stepCount(); }
    std::vector<Move> movesSoFar() const;

    bool isPlaying() const { return m_timer.isActive(); }
    /// From the start if it has finished.
    void play();
    void pause();
    /// Pauses there, or as near as there are steps.
    void seek(int position);
    void setSpeed(double speed);

signals:
    void changed();

private:
    void moveTo(int position);
    void updateTimer();

    Puzzle m_puzzle;
    Steps m_steps;
    int m_position = 0;
    std::chrono::milliseconds m_pace{0};
    double m_speed = 1;
    int m_stepsPerTick = 1;
    QTimer m_timer;
};

} // namespace flipwise
