#include "tests/bench/window_watch.h"

#include <QThread>

#include <ctime>

namespace flipwise::bench {

using namespace std::chrono_literals;

namespace {

std::chrono::nanoseconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void turnLoop()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

void WindowWatch::time(const std::function<void()> &input, const Condition &isShown)
{
    const auto start = std::chrono::steady_clock::now();
    hold(input);
    if (isShown && !runUntil(isShown, 20s))
        m_hasMissed = true;
    hold(turnLoop);
    m_wait = std::max<decltype(m_wait)>(m_wait, std::chrono::steady_clock::now() - start);
}

void WindowWatch::linger(std::chrono::milliseconds duration)
{
    runUntil([] { return false; }, duration);
}

void WindowWatch::report(benchmark::State &state) const
{
    state.SetIterationTime(m_wait.count());
    state.counters["heldMs"] = m_held.count();
    if (m_hasMissed)
        state.SkipWithError("the result did not show");
}

void WindowWatch::hold(const std::function<void()> &work)
{
    const auto before = threadTime();
    work();
    m_held = std::max<decltype(m_held)>(m_held, threadTime() - before);
}

bool WindowWatch::runUntil(const Condition &isDone, std::chrono::milliseconds patience)
{
    for (const QDeadlineTimer deadline(patience); !isDone(); QThread::msleep(1)) {
        if (deadline.hasExpired())
            return false;
        hold(turnLoop);
    }
    return true;
}

void addWatched(const std::string &name, std::function<void(WindowWatch &)> body)
{
    benchmark::RegisterBenchmark(("window/" + name).c_str(),
                                 [body = std::move(body)](benchmark::State &state) {
                                     while (state.KeepRunning()) {
                                         WindowWatch watch;
                                         body(watch);
                                         watch.report(state);
                                     }
                                 })
        ->Unit(benchmark::kMillisecond)
        ->UseManualTime()
        ->Iterations(1);
}

} // namespace flipwise::bench
