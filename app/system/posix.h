#pragma once

#include <QObject>

#include <functional>

/// All that Flipwise asks of the operating system beyond Qt and C++. Elsewhere than on POSIX these do
/// nothing.
namespace flipwise::posix {

/// Lets the window's thread go first. On Linux it holds for the calling thread and those that it starts.
void lowerThreadPriority();

/// From now on SIGTERM, SIGHUP and SIGINT do not end the process. They have the event loop of the context's
/// thread call `handler`. Call it once.
void onTermination(QObject *context, std::function<void()> handler);

} // namespace flipwise::posix
