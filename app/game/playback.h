#pragma once

#include "solver/model/puzzle.h"

#include <QTimer>

#include <memory>

namespace flipwise {

/// Steps through a list of moves on a copy of a puzzle, by hand or by itself.
class Playback : public QObject
{
    Q_OBJECT

public:
    /// A step without a move only looks at the board.
    using Steps = std::vector<std::optional<Move>>;

    /// The steps, with the boards along their way, so that any jump takes only a few moves. Making one plays
    /// all the steps, so a job makes a long one.
    struct Script
    {
        static constexpr int stride = 256;

        Script(Puzzle first, Steps all);

        Puzzle start;
        Steps steps;
        /// The board before every `stride`th step.
        std::vector<Board> boards;
    };

    Playback();

    /// Paused, before the first step. `pace` is the time for a step at normal speed.
    void load(std::shared_ptr<const Script> script, std::chrono::milliseconds pace);
    void load(const Puzzle &start, Steps steps, std::chrono::milliseconds pace);

    const Puzzle &puzzle() const { return m_puzzle; }
    const Steps &steps() const { return m_script->steps; }
    int stepCount() const { return static_cast<int>(steps().size()); }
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
    /// This step lasts at least so long at normal speed.
    void linger(std::chrono::milliseconds time);
    /// How long this step lasts at the chosen speed.
    std::chrono::milliseconds stepTime() const { return m_timer.intervalAsDuration() / m_stepsPerTick; }

signals:
    void changed();

private:
    void moveTo(int position);
    void updateTimer();

    std::shared_ptr<const Script> m_script = std::make_shared<Script>(Puzzle(), Steps());
    Puzzle m_puzzle;
    int m_position = 0;
    std::chrono::milliseconds m_pace{0};
    std::chrono::milliseconds m_linger{0};
    double m_speed = 1;
    int m_stepsPerTick = 1;
    QTimer m_timer;
};

} // namespace flipwise
