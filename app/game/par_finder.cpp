#include "app/game/par_finder.h"

namespace flipwise {

ParFinder::ParFinder(const Game &game, const HintService &hints, JobRunner &jobs)
    : m_game(game), m_hints(hints), m_jobs(jobs)
{
    connect(&hints, &HintService::changed, this, &ParFinder::learnFromHints);
}

void ParFinder::reset(const std::optional<Solution> &known)
{
    m_job.cancel();
    m_searched = false;
    m_solution = known;
}

void ParFinder::learnFromHints()
{
    const auto isProved = [this] { return m_solution && m_solution->isOptimal(); };
    if (isProved() || !m_hints.solution())
        return;
    // The same moves lead back to the start.
    take(m_hints.solution()->after(inversePlan(m_game.moves(), m_game.start().states()),
                                   m_game.start().states()));

    if (isProved()) {
        m_job.cancel();
    } else if (!m_game.moves().empty() && !std::exchange(m_searched, true)) {
        m_job = m_jobs.run(
            JobRunner::Priority::Background,
            [start = m_game.start(), known = m_solution](JobContext job) {
                return *solve(start, {.known = known, .stop = job.stopToken()});
            },
            [this](const Solution &solution) { take(solution); });
    }
}

void ParFinder::take(const Solution &solution)
{
    const Solution best = bestOf(m_solution.value_or(solution), solution);
    if (std::exchange(m_solution, best) != best)
        emit changed();
}

} // namespace flipwise
