#pragma once

#include "app/game/game.h"
#include "app/game/plan_search.h"
#include "app/session/draft.h"

namespace flipwise {

/// The three searches for a shortest plan. Only the session tells them what has changed.
class Searches : public QObject
{
    Q_OBJECT

public:
    Searches(JobRunner &jobs, const Game &game, const Draft &draft);

    /// From the game's position.
    PlanSearch &position() { return m_position; }
    /// From the game's start, which gives par.
    PlanSearch &start() { return m_start; }
    PlanSearch &drawing() { return m_drawing; }
    /// Begins that anew, for a screen that shows it. It sends no notice.
    void searchDrawing() { m_drawing.setPuzzle(m_draft.puzzle()); }
    /// Stops those for the start and the drawing that only another screen than the game's was waiting for.
    void stopUnwatched();

signals:
    /// That of the position or the start, after each has learnt from the other.
    void changedForGame(bool hasEnded);
    void changedForDrawing();

private:
    friend class Session;

    const std::optional<Solution> &par() const { return m_start.solution(); }
    /// Of the game that is about to begin.
    void holdStart(const Puzzle &start, const std::optional<Solution> &known) { m_start.hold(start, known); }
    void followGame(const Change &change);

    std::optional<Solution> restOfPar() const;
    void teachPar();

    const Game &m_game;
    const Draft &m_draft;
    OwnedSearch m_position;
    OwnedSearch m_start;
    OwnedSearch m_drawing;
};

} // namespace flipwise
