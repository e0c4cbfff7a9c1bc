#pragma once

#include "app/game/verdict.h"
#include "app/jobs/job_runner.h"
#include "solver/reasons/reasons.h"

#include <QMap>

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
    double progress() const { return m_findings.progress; }

    /// One for each position, so one more than there are moves.
    const std::vector<Distance> &distances() const { return m_findings.distances; }
    /// Moves count from 0.
    Verdict verdict(int move) const { return judgeMove(distances()[move], distances()[move + 1]); }
    std::vector<int> movesJudged(Verdict wanted) const;
    /// The move of a shortest plan that lies nearest to the one that was made, if such a plan was proved.
    std::optional<Move> bestMove(int move) const { return m_findings.bestMoves[move]; }
    /// Rules out a move that is judged wasted. Empty where there is no short reason.
    std::vector<ReasonStep> whyWasted(int move) const { return m_findings.reasons.value(move); }

signals:
    /// The background work has found more. It comes a fixed number of times, however long the game was.
    void changed();

private:
    struct Findings
    {
        std::vector<Distance> distances;
        std::vector<std::optional<Move>> bestMoves;
        QMap<int, std::vector<ReasonStep>> reasons;
        double progress = 0;
    };

    void take(Findings findings);

    JobRunner &m_jobs;
    Findings m_findings;
    Job m_job;
};

} // namespace flipwise
