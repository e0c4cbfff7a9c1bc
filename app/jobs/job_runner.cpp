#include "app/jobs/job_runner.h"

#include <mutex>
#include <thread>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace flipwise {

namespace {

/// A search takes every core, and the window must not have to queue behind it. On Linux this holds for the
/// calling thread and those that it starts.
void giveWayToTheWindow()
{
#ifdef Q_OS_LINUX
    std::ignore = nice(10);
#endif
}

} // namespace

struct JobState
{
    using Reply = std::function<void()>;

    void launch()
    {
        started = true;
        thread = std::jthread([this] {
            giveWayToTheWindow();
            Reply reply = work(JobContext(*this));
            const std::scoped_lock lock(mutex);
            result = std::move(reply);
        });
    }

    std::function<Reply(JobContext)> work;
    std::stop_source stop;

    // For the runner's thread only.
    bool started = false;
    bool wanted = true;

    std::mutex mutex;
    std::vector<Reply> posted;
    Reply result;

    /// Last, so that it is joined before the rest goes.
    std::jthread thread;
};

std::stop_token JobContext::stopToken() const
{
    return m_state->stop.get_token();
}

void JobContext::post(std::function<void()> reply) const
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->posted.push_back(std::move(reply));
}

Job &Job::operator=(Job &&other) noexcept
{
    cancel();
    m_state = std::move(other.m_state);
    return *this;
}

bool Job::isActive() const
{
    return m_state && m_state->wanted;
}

void Job::stop()
{
    if (m_state)
        m_state->stop.request_stop();
}

void Job::cancel()
{
    stop();
    if (const auto state = std::exchange(m_state, {}))
        state->wanted = false;
}

void Job::cancelAndWait()
{
    const auto state = m_state;
    cancel();
    if (state && state->thread.joinable())
        state->thread.join();
}

JobRunner::JobRunner()
{
    m_poll.setInterval(std::chrono::milliseconds(4));
    connect(&m_poll, &QTimer::timeout, this, &JobRunner::collectReplies);
}

JobRunner::~JobRunner()
{
    for (const auto &job : m_jobs)
        Job(job).stop();
    for (const auto &job : m_jobs)
        Job(job).cancelAndWait();
}

Job JobRunner::start(Priority priority, std::function<Reply(JobContext)> work)
{
    const auto job = m_jobs.emplace_back(std::make_shared<JobState>());
    job->work = std::move(work);
    if (priority == Priority::Urgent)
        job->launch();
    if (!m_poll.isActive())
        m_poll.start();
    return Job(job);
}

void JobRunner::collectReplies()
{
    // A copy, as a reply may start or cancel jobs.
    for (const auto &job : std::vector(m_jobs)) {
        std::unique_lock lock(job->mutex);
        const std::vector<Reply> posted = std::exchange(job->posted, {});
        const Reply result = std::exchange(job->result, {});
        lock.unlock();

        if (result || (!job->started && !job->wanted))
            std::erase(m_jobs, job);
        for (const Reply &reply : posted) {
            if (job->wanted)
                reply();
        }
        if (result && std::exchange(job->wanted, false))
            result();
    }
    startWaitingJob();
    if (m_jobs.empty())
        m_poll.stop();
}

void JobRunner::startWaitingJob()
{
    if (!m_jobs.empty() && m_jobs.front()->wanted && std::ranges::none_of(m_jobs, &JobState::started))
        m_jobs.front()->launch();
}

} // namespace flipwise
