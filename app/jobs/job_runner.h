#pragma once

#include "solver/solve.h"

#include <QTimer>

#include <functional>
#include <memory>
#include <stop_token>

namespace flipwise {

struct JobState;

/// What a job's work may use, on its own thread.
class JobContext
{
public:
    explicit JobContext(JobState &state) : m_state(&state) {}

    std::stop_token stopToken() const;
    /// With the stop token, and this job's share of the process's threads and memory.
    SolveOptions options() const;
    /// For progress. The runner's thread calls this, unless the job is cancelled or posts another first.
    void post(std::function<void()> reply) const;

private:
    JobState *m_state;
};

/// A request for background work. Dropping or replacing it cancels the work, so no stale reply can arrive.
class Job
{
public:
    Job() = default;
    explicit Job(std::shared_ptr<JobState> state) : m_state(std::move(state)) {}
    Job(Job &&other) noexcept = default;
    Job &operator=(Job &&other) noexcept;
    ~Job() { cancel(); }
    Q_DISABLE_COPY(Job)

    /// Until its result is delivered, or it is cancelled.
    bool isActive() const;
    /// Asks the work to end early. Its result still arrives.
    void stop();
    /// Nothing more arrives. It does not wait.
    void cancel();
    /// Cancels, and waits until the work has ended.
    void cancelAndWait();

private:
    std::shared_ptr<JobState> m_state;
};

/// Runs all background work under one budget, and hands the results back on the thread that it lives on.
///
/// The budget has two shares, and each runs one job at a time: the most important, and of those the newest. A
/// job that has to make way is stopped, and later starts again from its beginning.
class JobRunner : public QObject
{
    Q_OBJECT

public:
    enum class Priority {
        /// Reading and writing. It needs no share, and starts at once.
        Files,
        /// The search for a shortest plan that the player may ask for. It takes the large share.
        Hint,
        /// Whatever else the player waits for. It takes the small share, so no long search can hold it up.
        Urgent,
        /// Takes the large share while no hint needs it.
        Background,
    };

    JobRunner();
    /// Stops all work, and waits for it.
    ~JobRunner() override;
    Q_DISABLE_COPY_MOVE(JobRunner)

    /// Calls work(JobContext) on another thread, so it must own what it reads, then onResult(its result)
    /// here. The work may be called again. If it throws, the job ends with failed() and onFailure(), and
    /// nothing else hears of that: so no listener who finds neither job nor result can start it for ever.
    template <typename Work, typename OnResult>
    [[nodiscard]] Job run(Priority priority, Work work, OnResult onResult,
                          std::function<void()> onFailure = {})
    {
        return start(
            priority,
            [work = std::move(work), onResult = std::move(onResult)](JobContext context) -> Reply {
                return [onResult, result = work(context)]() mutable { onResult(std::move(result)); };
            },
            std::move(onFailure));
    }

    bool isIdle() const { return m_jobs.empty(); }

signals:
    /// A job threw an exception, and will deliver nothing. The text is a sentence for the player.
    void failed(const QString &text);

private:
    using Reply = std::function<void()>;

    Job start(Priority priority, std::function<Reply(JobContext)> work, Reply onFailure);
    void collectReplies();
    void deliver(const std::shared_ptr<JobState> &job);
    /// Gives each share to the job that should have it.
    void schedule();

    std::vector<std::shared_ptr<JobState>> m_jobs;
    /// Runs only while there are jobs. Workers never call into Qt's event loop, whose locks ThreadSanitizer
    /// cannot see: everything crosses threads under one std::mutex a job.
    QTimer m_poll;
};

} // namespace flipwise
