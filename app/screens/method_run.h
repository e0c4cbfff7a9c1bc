#pragma once

#include "app/jobs/job_runner.h"
#include "app/screens/walkthrough_view.h"
#include "solver/methods/run_method.h"
#include "ui/widgets/search_chart.h"

namespace flipwise {

/// Runs a method in the background, and holds what came of it.
class MethodRun : public QObject
{
    Q_OBJECT

public:
    explicit MethodRun(JobRunner &jobs) : m_jobs(jobs) {}

    /// Whether the method explains a plan that start() must be given.
    static bool needsPlan(std::optional<Method> method);

    /// Without a method, it is Method::Reasoning where that needs no given move, and else Method::Optimal.
    void start(const Puzzle &puzzle, std::optional<Method> method, const std::optional<Solution> &known);
    /// Asks the method to end early. It still finishes.
    void stop() { m_job.stop(); }
    void clear();

    bool isRunning() const { return m_job.isActive(); }
    /// Whether it is running, or has finished.
    bool hasStarted() const { return isRunning() || m_view || m_failure; }
    const std::shared_ptr<const WalkthroughView> &view() const { return m_view; }
    const std::optional<MethodFailure> &failure() const { return m_failure; }
    /// If the method is a search: its boards, and a little later those of the other search, to compare.
    const std::vector<SearchChart::Search> &searches() const { return m_searches; }

signals:
    void finished();
    void searchesChanged();

private:
    void runOtherSearch(const Puzzle &puzzle, Method method);

    JobRunner &m_jobs;
    Job m_job;
    Job m_otherSearch;
    std::shared_ptr<const WalkthroughView> m_view;
    std::optional<MethodFailure> m_failure;
    std::vector<SearchChart::Search> m_searches;
};

} // namespace flipwise
