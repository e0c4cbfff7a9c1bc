#include "app/cli/interrupt.h"

#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace flipwise::cli {

namespace {

std::atomic_flag isInterrupted;

/// A handler may do little more than set a flag, so a thread carries it over to the stop token.
void noteInterrupt(int number)
{
    isInterrupted.test_and_set();
    std::signal(number, SIG_DFL);
}

void watch(const std::stop_token &leave, std::stop_source work)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!leave.stop_requested()) {
        if (pause.wait_for(lock, leave, std::chrono::milliseconds(10), [] { return isInterrupted.test(); })) {
            work.request_stop();
            return;
        }
    }
}

} // namespace

Interrupt::Interrupt() : m_watcher(watch, m_stop)
{
    std::signal(SIGINT, noteInterrupt);
}

Interrupt::~Interrupt()
{
    std::signal(SIGINT, SIG_DFL);
}

} // namespace flipwise::cli
