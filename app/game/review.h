#pragma once

#include "app/game/verdict.h"
#include "app/jobs/job_runner.h"
#include "solver/model/puzzle.h"

namespace flipwise {

/// Works out, for a game that was won, how far the finish was at each position, and which moves were wasted.
class Review : public QObject
{
    Q_OBJECT

public:
    explicit Review(JobRunner &jobs) : m_jobs(jobs) {}

    /// The moves must solve the start.
    void begin(const Puzzle &start, const std::vector<Move> &moves, const std::optional<Solution> &par);
    void cancel() { m_job.cancel(); }

    bool isWorking() const { return m_job.isActive(); }
    double progress() const { return m_progress; }

    /// One for each position, so one more than there are moves.
    const std::vector<Distance> &distances() const { return m_distances; }
    /// Moves count from 0.
    Verdict verdict(int move) const { return judgeMove(m_distances[move], m_distances[move + 1]); }
    std::vector<int> movesJudged(Verdict wanted) const;
    /// The move of a shortest plan that lies nearest to the one that was made, if such a plan was proved.
    std::optional<Move> bestMove(int move) const { return m_bestMoves[move]; }

signals:
    void changed();

private:
    void learn(int position, Distance distance);

    JobRunner &m_jobs;
    std::vector<Distance> m_distances;
    std::vector<std::optional<Move>> m_bestMoves;
    double m_progress = 0;
    Job m_job;
};

} // namespace flipwise
