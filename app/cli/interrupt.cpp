#include "app/cli/interrupt.h"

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

} // namespace flipwise::cli
