#pragma once

#include <QObject>

#include <tl/expected.hpp>

#include <functional>
#include <span>

/// All that Flipwise asks of the operating system beyond Qt and C++. Elsewhere than on POSIX these do
/// what Qt can, or nothing.
namespace flipwise::posix {

/// Lets the window's thread go first. On Linux it holds for the calling thread and those that it starts.
void lowerThreadPriority();

/// From now on SIGTERM, SIGHUP and SIGINT do not end the process. They have the event loop of the context's
/// thread call `handler`. A SIGHUP that was ignored stays so. Call it once.
void onTermination(QObject *context, std::function<void()> handler);

/// Qt takes every file name for UTF-8. After this call, readFile() also finds a file that was named on the
/// command line in another encoding.
void keepArgumentBytes(std::span<char *const> arguments);

/// The bytes, or the system's words for what went wrong.
using Bytes = tl::expected<QByteArray, QString>;

/// Up to `most` bytes of a user's file. A name that starts with a colon is no resource of Qt's here.
Bytes readFile(const QString &path, qsizetype most);

// These two wait for the other end, even if the program that started us made the stream non-blocking.

Bytes readInput(qsizetype most);
tl::expected<void, QString> writeOutput(QByteArrayView bytes);

bool isErrorStreamATerminal();

} // namespace flipwise::posix
