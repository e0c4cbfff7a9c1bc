#include "app/session/delayed_writer.h"

namespace flipwise {

DelayedWriter::DelayedWriter(JobRunner &jobs) : m_jobs(jobs)
{
    m_due.setInterval(std::chrono::milliseconds(200));
    m_retry.setInterval(std::chrono::seconds(3));
    for (QTimer *timer : {&m_due, &m_retry}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &DelayedWriter::writeInBackground);
    }
}

DelayedWriter::~DelayedWriter()
{
    m_job.cancelAndWait();
}

void DelayedWriter::schedule(const QString &key, Prepare prepare)
{
    m_waiting[key] = std::move(prepare);
    // Not restarted, or a player who never pauses would never be saved.
    if (!m_due.isActive())
        m_due.start();
}

bool DelayedWriter::flush()
{
    m_job.cancelAndWait();
    finishBatch();
    prepareBatch();
    writeAll(*m_batch);
    finishBatch();
    return m_failing.isEmpty();
}

void DelayedWriter::writeAll(Batch &batch)
{
    for (Task &task : batch)
        task.outcome = task.write();
}

void DelayedWriter::prepareBatch()
{
    m_due.stop();
    for (const auto &[key, prepare] : std::exchange(m_waiting, {}))
        m_batch->push_back({key, prepare, prepare()});
}

void DelayedWriter::finishBatch()
{
    for (const Task &task : std::exchange(*m_batch, {})) {
        if (!task.outcome || task.outcome->failure) {
            m_waiting.try_emplace(task.key, task.prepare);
            m_retry.start();
        }
        if (!task.outcome)
            continue;
        if (task.outcome->afterwards)
            task.outcome->afterwards();
        if (!task.outcome->failure) {
            m_failing.remove(task.key);
        } else if (!m_failing.contains(task.key)) {
            m_failing << task.key;
            emit failed(*task.outcome->failure);
        }
    }
}

void DelayedWriter::writeInBackground()
{
    if (m_job.isActive()) {
        m_due.start();
        return;
    }
    // Only a job that threw leaves its batch behind.
    finishBatch();
    prepareBatch();
    if (m_batch->empty())
        return;
    m_job = m_jobs.run(
        JobRunner::Priority::Files,
        [batch = m_batch](JobContext) {
            writeAll(*batch);
            return true;
        },
        [this](bool /*done*/) { finishBatch(); });
}

} // namespace flipwise
