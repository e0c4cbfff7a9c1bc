#pragma once

#include "app/game/game.h"
#include "app/game/hint_service.h"

namespace flipwise {

/// Finds a game's par. It learns what it can from the hints, and searches by itself only if the player has
/// left the start before that proved it.
class ParFinder : public QObject
{
    Q_OBJECT

public:
    ParFinder(const Game &game, const HintService &hints, JobRunner &jobs);

    /// For a game that was just loaded.
    void reset(const std::optional<Solution> &known);

    /// The best known for the game's start. Its length is par only if it is optimal.
    const std::optional<Solution> &solution() const { return m_solution; }

signals:
    void changed();

private:
    void learnFromHints();
    void take(const Solution &solution);

    const Game &m_game;
    const HintService &m_hints;
    JobRunner &m_jobs;
    std::optional<Solution> m_solution;
    Job m_job;
    bool m_searched = false;
};

} // namespace flipwise
