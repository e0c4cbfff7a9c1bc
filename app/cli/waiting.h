#pragma once

#include "solver/solve.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

// What goes on while the user waits for a search.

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

/// While it lives, the first Ctrl+C asks the work to stop. A second one ends the program, as usual.
class Interrupt
{
public:
    Interrupt();
    ~Interrupt();
    Q_DISABLE_COPY_MOVE(Interrupt)

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    Ticker m_watcher;
};

/// One line on standard error that a long search keeps rewriting, and that is gone afterwards.
/// Shows nothing unless standard error is a terminal.
class ProgressLine
{
    Q_DECLARE_TR_FUNCTIONS(ProgressLine)

public:
    explicit ProgressLine(QString status);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// From any thread.
    void show(const Progress &progress);

private:
    void draw();

    QElapsedTimer m_clock;
    std::mutex m_mutex;
    QString m_status;
    bool m_isDrawn = false;
    std::optional<Ticker> m_ticker;
};

} // namespace flipwise::cli
