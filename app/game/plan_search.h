#pragma once

#include "app/jobs/job_runner.h"
#include "solver/solve.h"

#include <QDeadlineTimer>

#include <deque>

namespace flipwise {

/// Follows one position with the solver. Whatever it holds is true of the position as it is now.
class PlanSearch : public QObject
{
    Q_OBJECT

public:
    /// The priority is that of the searches which the player did not ask for.
    explicit PlanSearch(JobRunner &jobs, JobRunner::Priority priority = JobRunner::Priority::Hint);

    /// Takes this plan for the position in place of one that is no shorter. It sends no notice.
    void prefer(const Plan &plan);

    /// Keeps what has been found.
    void stop();
    /// Goes on from the best plan, with no time limit.
    void keepSearching();

    const Puzzle &puzzle() const { return m_puzzle; }
    const std::optional<Solution> &solution() const { return m_solution; }
    const std::optional<Witness> &witness() const { return m_witness; }
    /// What was known before the last change.
    const std::optional<Solution> &previousSolution() const { return m_previous; }
    /// Whether no search could tell more.
    bool isSettled() const { return m_witness || (m_solution && m_solution->isOptimal()); }
    bool isSearching() const { return m_job.isActive(); }
    bool isSearchingOn() const { return isSearching() && m_deadline && m_deadline->isForever(); }
    bool canSearchOn() const { return !isSearching() && (m_solution || m_deadline) && !isSettled(); }
    /// From 0 to 1 while searching: how much of the proof is done or, failing that, of the time is used.
    std::optional<double> progress() const;

    /// Whether there is an answer worth showing: a final one, or the best of a fair try.
    bool isReady() const;

signals:
    /// A search has begun on request, found more, or ended. Only the session listens.
    void changed();

protected:
    // Whoever calls these knows of the change, so they send no notice.
    /// Takes a puzzle, and does not search yet.
    void hold(const Puzzle &puzzle, const std::optional<Solution> &known = {});
    /// Unless this position has had its search, even one that failed, or needs none.
    void searchOnce();
    void setPuzzle(const Puzzle &puzzle, const std::optional<Solution> &known = {});
    /// The position has changed by these moves.
    void follow(std::span<const Move> moves);
    /// A plan and bound for this very position, from elsewhere.
    void learn(const Solution &solution);

private:
    void forgetSearch();
    void search(std::optional<std::chrono::milliseconds> time, JobRunner::Priority priority);
    void take(const Solution &solution);
    void remember();

    JobRunner &m_jobs;
    const JobRunner::Priority m_priority;
    Puzzle m_puzzle;
    std::optional<Solution> m_solution;
    std::optional<Witness> m_witness;
    std::optional<Solution> m_previous;
    /// The latest positions, so that undo does not throw away a long proof.
    std::deque<std::pair<Board, Solution>> m_earlier;

    Job m_job;
    std::optional<double> m_fraction;
    /// Of this position's latest search, if it has had one.
    std::optional<QDeadlineTimer> m_deadline;
    /// Runs while a plan is too fresh to show, as its proof may be moments away.
    QTimer m_fairTry;
};

/// A search as its owner sees it. All others get the PlanSearch, and so cannot move it off its position.
class OwnedSearch : public PlanSearch
{
public:
    using PlanSearch::PlanSearch;

    using PlanSearch::follow;
    using PlanSearch::hold;
    using PlanSearch::learn;
    using PlanSearch::searchOnce;
    using PlanSearch::setPuzzle;
};

} // namespace flipwise
