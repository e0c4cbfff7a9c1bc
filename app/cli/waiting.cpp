#include "app/cli/waiting.h"

#include "app/system/os.h"
#include "app/wording/puzzle_wording.h"

#include <atomic>
#include <csignal>

namespace flipwise::cli {

namespace {

std::atomic_flag isInterrupted;

/// A handler may do little more than set a flag, so a thread carries it over to the stop token.
void noteInterrupt(int number)
{
    isInterrupted.test_and_set();
    std::signal(number, SIG_DFL);
}

} // namespace

Interrupt::Interrupt()
    : m_watcher(std::chrono::milliseconds(10), [this] {
          if (isInterrupted.test())
              m_stop.request_stop();
      })
{
    std::signal(SIGINT, noteInterrupt);
}

Interrupt::~Interrupt()
{
    std::signal(SIGINT, SIG_DFL);
}

ProgressLine::ProgressLine(QString status) : m_status(std::move(status))
{
    m_clock.start();
    if (os::hasStatusLine())
        m_ticker.emplace(std::chrono::milliseconds(500), [this] { draw(); });
}

ProgressLine::~ProgressLine()
{
    m_ticker.reset();
    if (m_isDrawn)
        os::showStatusLine({});
}

void ProgressLine::show(const Progress &progress)
{
    const std::scoped_lock lock(m_mutex);
    m_status = PuzzleWording::verdict(progress.best.count(), progress.best.lowerBound);
    if (progress.fraction)
        m_status = tr("%1 · %2% searched").arg(m_status).arg(static_cast<int>(*progress.fraction * 100));
}

void ProgressLine::draw()
{
    const std::scoped_lock lock(m_mutex);
    m_isDrawn = true;
    os::showStatusLine(tr("%1 · %2 s · Ctrl+C stops").arg(m_status).arg(m_clock.elapsed() / 1000));
}

} // namespace flipwise::cli
