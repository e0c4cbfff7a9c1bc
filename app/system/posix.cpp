#include "app/system/posix.h"

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace flipwise::posix {

void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    std::ignore = nice(10);
#endif
}

void onTermination([[maybe_unused]] QObject *context, [[maybe_unused]] std::function<void()> handler)
{
#ifdef Q_OS_UNIX
    // A signal's handler may do next to nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [handler = std::move(handler)] {
        char byte = 0;
        std::ignore = read(ends[0], &byte, 1);
        handler();
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        std::signal(number, [](int) { std::ignore = write(ends[1], "!", 1); });
#endif
}

} // namespace flipwise::posix
