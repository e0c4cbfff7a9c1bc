#include "app/session/searches.h"

namespace flipwise {

Searches::Searches(JobRunner &jobs, const Game &game, const Draft &draft)
    : m_game(game),
      m_draft(draft),
      m_position(jobs),
      m_start(jobs, JobRunner::Priority::Background),
      m_drawing(jobs)
{
    connect(&m_position, &PlanSearch::changed, this, [this] {
        teachPar();
        emit changedForGame(!m_position.isSearching());
    });
    connect(&m_start, &PlanSearch::changed, this, [this] {
        if (const auto rest = restOfPar())
            m_position.learn(*rest);
        teachPar();
        emit changedForGame(!m_start.isSearching());
    });
    connect(&m_drawing, &PlanSearch::changed, this, &Searches::changedForDrawing);
}

void Searches::stopUnwatched()
{
    m_drawing.stop();
    if (m_start.isSearchingOn())
        m_start.stop();
}

void Searches::followGame(const Change &change)
{
    if (change.kind == Change::Kind::Begun)
        m_position.setPuzzle(m_game.position(), restOfPar());
    else if (change.kind == Change::Kind::Moved)
        m_position.follow(change.moves);
    teachPar();
}

std::optional<Solution> Searches::restOfPar() const
{
    return par() ? std::optional(par()->after(m_game.moves(), m_game.start().states())) : std::nullopt;
}

/// Par learns what it can from the position, and has its own search only if the player leaves the start too
/// soon.
void Searches::teachPar()
{
    if (m_start.isSettled() || m_position.witness())
        return;
    const int states = m_game.start().states();
    if (m_position.solution())
        m_start.learn(m_position.solution()->after(inversePlan(m_game.moves(), states), states));
    if (m_game.moveCount() > 0)
        m_start.searchOnce();
}

} // namespace flipwise
