#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace flipwise::cli {

/// While it lives, calls a function after each interval, on a thread of its own. It never delays its end.
class Ticker
{
public:
    Ticker(std::chrono::milliseconds interval, std::function<void()> tick)
        : m_thread([interval, tick = std::move(tick)](const std::stop_token &stop) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any pause;
              while (!pause.wait_for(lock, stop, interval, [&stop] { return stop.stop_requested(); }))
                  tick();
          })
    {}

private:
    std::jthread m_thread;
};

} // namespace flipwise::cli
