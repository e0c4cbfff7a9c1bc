#pragma once

#include "app/jobs/job_runner.h"

#include <QSet>

#include <map>

namespace flipwise {

/// Writes what has changed a moment later, off the window's thread. What could not be written is tried again.
class DelayedWriter : public QObject
{
    Q_OBJECT

public:
    /// How one write went.
    struct Outcome
    {
        /// A sentence for the player, if it failed.
        std::optional<QString> failure;
        /// Called on the window's thread, whether it failed or not.
        std::function<void()> afterwards;
    };
    /// Runs on any thread, so it owns what it reads.
    using Write = std::function<Outcome()>;
    /// Runs on the window's thread, when the time has come and no other write is under way.
    using Prepare = std::function<Write()>;

    explicit DelayedWriter(JobRunner &jobs);
    ~DelayedWriter() override;
    Q_DISABLE_COPY_MOVE(DelayedWriter)

    /// It takes the place of what waits under the same key.
    void schedule(const QString &key, Prepare prepare);
    /// Writes before it returns, and tells whether all is on disk.
    bool flush();

signals:
    /// Once for each key, until writing it has worked again.
    void failed(const QString &text);

private:
    struct Task
    {
        QString key;
        Prepare prepare;
        Write write;
        std::optional<Outcome> outcome;
    };
    using Batch = std::vector<Task>;

    static void writeAll(Batch &batch);
    void prepareBatch();
    void finishBatch();
    void writeInBackground();

    JobRunner &m_jobs;
    std::map<QString, Prepare> m_waiting;
    /// Shared with the job, so that flush() learns how a write went whose reply it does not wait for.
    std::shared_ptr<Batch> m_batch = std::make_shared<Batch>();
    QSet<QString> m_failing;
    QTimer m_due;
    QTimer m_retry;
    Job m_job;
};

} // namespace flipwise
