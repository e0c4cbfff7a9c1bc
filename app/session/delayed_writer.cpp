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

void DelayedWriter::schedule(const QString &key, std::shared_ptr<Write> write)
{
    m_waiting[key] = std::move(write);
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
    return m_failures.isEmpty();
}

void DelayedWriter::writeAll(Batch &batch)
{
    for (Task &task : batch) {
        task.failure = task.write->perform();
        task.wasPerformed = true;
    }
}

void DelayedWriter::prepareBatch()
{
    m_due.stop();
    for (const auto &[key, write] : std::exchange(m_waiting, {})) {
        write->prepare();
        m_batch->push_back({key, write});
    }
}

void DelayedWriter::finishBatch()
{
    for (const Task &task : std::exchange(*m_batch, {})) {
        if (!task.wasPerformed || task.failure) {
            m_waiting.try_emplace(task.key, task.write);
            m_retry.start();
        }
        if (task.wasPerformed) {
            task.write->finish(!task.failure);
            report(task);
        }
    }
}

void DelayedWriter::report(const Task &task)
{
    if (task.failure.has_value() == m_failures.contains(task.key))
        return;
    if (task.failure) {
        m_failures.insert(task.key, *task.failure);
        emit failed(*task.failure);
    } else if (const QString text = m_failures.take(task.key); m_failures.keys(text).isEmpty()) {
        emit recovered(text);
    }
}

void DelayedWriter::writeInBackground()
{
    if (m_job.isActive()) {
        m_due.start();
        return;
    }
    prepareBatch();
    if (m_batch->empty())
        return;
    m_job = m_jobs.run(
        JobRunner::Priority::Files,
        [batch = m_batch](JobContext) {
            writeAll(*batch);
            return true;
        },
        [this](bool /*done*/) { finishBatch(); }, [this] { finishBatch(); });
}

} // namespace flipwise
