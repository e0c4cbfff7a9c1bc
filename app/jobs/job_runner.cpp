#include "app/jobs/job_runner.h"

#include "app/system/os.h"

#include <mutex>
#include <thread>

namespace flipwise {

namespace {

using Priority = JobRunner::Priority;

enum class Share { None, Large, Small };

Share shareOf(Priority priority)
{
    if (priority == Priority::Files)
        return Share::None;
    return priority == Priority::Urgent ? Share::Small : Share::Large;
}

} // namespace

struct JobState
{
    using Reply = std::function<void()>;

    void launch()
    {
        isRunning = true;
        const auto run = [this] {
            if (priority != Priority::Files)
                os::lowerThreadPriority();
            failOnException([this] { finish(work(JobContext(*this))); });
        };
        // Where memory is short, even the thread may not be had.
        failOnException([&] { thread = std::jthread(run); });
    }

    void failOnException(const auto &action)
    {
        try {
            action();
        } catch (const std::exception &error) {
            finish([this, cause = std::string(error.what())] { onException(cause); });
        }
    }

    void finish(Reply reply)
    {
        const std::scoped_lock lock(mutex);
        result = std::move(reply);
    }

    void makeWay()
    {
        // Work that was already asked to end delivers what it has.
        mustStartAgain = stop.request_stop() || mustStartAgain;
    }

    void prepareToStartAgain()
    {
        thread = {};
        isRunning = false;
        mustStartAgain = false;
        stop = {};
    }

    Priority priority = Priority::Urgent;
    std::function<Reply(JobContext)> work;
    std::function<void(const std::string &)> onException;
    std::stop_source stop;

    // For the runner's thread only.
    bool isRunning = false;
    bool isWanted = true;
    bool mustStartAgain = false;

    std::mutex mutex;
    Reply posted;
    Reply result;

    /// Last, so that it is joined before the rest goes.
    std::jthread thread;
};

std::stop_token JobContext::stopToken() const
{
    return m_state->stop.get_token();
}

SolveOptions JobContext::options() const
{
    SolveOptions options{.stop = stopToken()};
    const bool isLarge = shareOf(m_state->priority) == Share::Large;
    options.limits.memoryBytes = options.limits.memoryBytes / 4 * (isLarge ? 3 : 1);
    options.limits.threads = isLarge ? 0 : 1;
    return options;
}

void JobContext::post(std::function<void()> reply) const
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->posted = std::move(reply);
}

Job &Job::operator=(Job &&other) noexcept
{
    cancel();
    m_state = std::move(other.m_state);
    return *this;
}

bool Job::isActive() const
{
    return m_state && m_state->isWanted;
}

void Job::stop()
{
    if (!m_state)
        return;
    m_state->stop.request_stop();
    m_state->mustStartAgain = false;
}

void Job::cancel()
{
    stop();
    if (const auto state = std::exchange(m_state, {}))
        state->isWanted = false;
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

Job JobRunner::start(Priority priority, std::function<Reply(JobContext)> work, Reply onFailure)
{
    const auto job = m_jobs.emplace_back(std::make_shared<JobState>());
    job->priority = priority;
    job->work = std::move(work);
    job->onException = [this, onFailure = std::move(onFailure)](const std::string &cause) {
        emit failed(tr("Flipwise could not finish a calculation: %1").arg(QString::fromStdString(cause)));
        if (onFailure)
            onFailure();
    };
    if (priority == Priority::Files)
        job->launch();
    schedule();
    if (!m_poll.isActive())
        m_poll.start();
    return Job(job);
}

void JobRunner::collectReplies()
{
    // A copy, as a reply may start or cancel jobs.
    for (const auto &job : std::vector(m_jobs))
        deliver(job);
    schedule();
    if (m_jobs.empty())
        m_poll.stop();
}

void JobRunner::deliver(const std::shared_ptr<JobState> &job)
{
    std::unique_lock lock(job->mutex);
    const Reply posted = std::exchange(job->posted, {});
    Reply result = std::exchange(job->result, {});
    lock.unlock();

    if (result && job->mustStartAgain) {
        result = {};
        job->prepareToStartAgain();
    }
    if (result || (!job->isRunning && !job->isWanted))
        std::erase(m_jobs, job);
    if (posted && job->isWanted)
        posted();
    if (result && std::exchange(job->isWanted, false))
        result();
}

void JobRunner::schedule()
{
    for (const Share share : {Share::Large, Share::Small}) {
        JobState *holder = nullptr;
        JobState *next = nullptr;
        for (const auto &job : m_jobs) {
            if (shareOf(job->priority) != share)
                continue;
            if (job->isRunning)
                holder = job.get();
            if (job->isWanted && (!next || job->priority <= next->priority))
                next = job.get();
        }
        if (next && !holder)
            next->launch();
        else if (next && next != holder)
            holder->makeWay();
    }
}

} // namespace flipwise
