#pragma once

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
    /// Has the runner's thread call this, unless the job is cancelled first.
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

/// Runs all background work, and hands the results back on the thread that it lives on.
class JobRunner : public QObject
{
    Q_OBJECT

public:
    enum class Priority {
        /// Hints, and whatever else the player waits for. It starts at once.
        Urgent,
        /// Starts when nothing else runs.
        Background,
    };

    JobRunner();
    /// Stops all work, and waits for it.
    ~JobRunner() override;
    Q_DISABLE_COPY_MOVE(JobRunner)

    /// Calls work(JobContext) on another thread, so it must own what it reads, then onResult(its result)
    /// here.
    template <typename Work, typename OnResult>
    [[nodiscard]] Job run(Priority priority, Work work, OnResult onResult)
    {
        return start(priority,
                     [work = std::move(work), onResult = std::move(onResult)](JobContext context) -> Reply {
                         return [onResult, result = work(context)]() mutable { onResult(std::move(result)); };
                     });
    }

    bool isIdle() const { return m_jobs.empty(); }

private:
    using Reply = std::function<void()>;

    Job start(Priority priority, std::function<Reply(JobContext)> work);
    void collectReplies();
    void startWaitingJob();

    std::vector<std::shared_ptr<JobState>> m_jobs;
    /// Runs only while there are jobs. Workers never call into Qt's event loop, whose locks ThreadSanitizer
    /// cannot see: everything crosses threads under one std::mutex a job.
    QTimer m_poll;
};

} // namespace flipwise
