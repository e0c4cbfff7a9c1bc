#pragma once

#include "app/jobs/job_runner.h"

#include <QMap>

#include <map>

namespace flipwise {

/// Writes what has changed a moment later, off the window's thread. What could not be written is tried again.
class DelayedWriter : public QObject
{
    Q_OBJECT

public:
    /// One piece of saving, in three steps. If it fails, all three are taken again.
    class Write
    {
    public:
        Write() = default;
        virtual ~Write() = default;
        Q_DISABLE_COPY_MOVE(Write)

        /// On the window's thread, while no other write is under way: copies what is to be written.
        virtual void prepare() {}
        /// On any thread, so it reads only those copies. Returns a sentence for the player if it fails.
        virtual std::optional<QString> perform() = 0;
        /// On the window's thread again.
        virtual void finish(bool hasWorked) = 0;
    };

    explicit DelayedWriter(JobRunner &jobs);
    ~DelayedWriter() override;
    Q_DISABLE_COPY_MOVE(DelayedWriter)

    /// It takes the place of what waits under the same key.
    void schedule(const QString &key, std::shared_ptr<Write> write);
    /// Writes before it returns, and tells whether all is on disk.
    bool flush();

signals:
    /// Once for each key, until writing it has worked again.
    void failed(const QString &text);
    /// That sentence holds for no write any more.
    void recovered(const QString &text);

private:
    struct Task
    {
        QString key;
        std::shared_ptr<Write> write;
        bool wasPerformed = false;
        std::optional<QString> failure;
    };
    using Batch = std::vector<Task>;

    static void writeAll(Batch &batch);
    void prepareBatch();
    void finishBatch();
    void report(const Task &task);
    void writeInBackground();

    JobRunner &m_jobs;
    std::map<QString, std::shared_ptr<Write>> m_waiting;
    /// Shared with the job, so that flush() learns how a write went whose reply it does not wait for.
    std::shared_ptr<Batch> m_batch = std::make_shared<Batch>();
    /// By key, what the player was told.
    QMap<QString, QString> m_failures;
    QTimer m_due;
    QTimer m_retry;
    Job m_job;
};

} // namespace flipwise
