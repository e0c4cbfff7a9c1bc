#pragma once

#include <QObject>

#include <tl/expected.hpp>

#include <functional>
#include <span>
#include <stop_token>

/// All that Flipwise asks of the operating system beyond Qt and C++.
namespace flipwise::os {

/// Lets the window's thread go first. On Linux it holds also for the threads that this one starts.
void lowerThreadPriority();

/// From now on SIGTERM, SIGHUP and SIGINT do not end the process. They have the event loop of the context's
/// thread call `handler`. A SIGHUP that was ignored stays so. Call it once. Windows has no such signals.
void onTermination(QObject *context, std::function<void()> handler);

/// Qt takes every file name for UTF-8. After this call, a file that was named on the command line in another
/// encoding is found too.
void keepArgumentBytes(std::span<char *const> arguments);

/// Runs another program in place of this one, on the same streams. Returns its exit status, if it returns at
/// all, or the system's words for why it could not start.
tl::expected<int, QString> handOver(const QString &program, const QStringList &arguments);

/// The bytes, or the system's words for what went wrong. A read that fails halfway gives no bytes.
using Bytes = tl::expected<QByteArray, QString>;

/// Up to `most` bytes of a user's file. A name that starts with a colon is no resource of Qt's here. It waits
/// for a pipe until it is told to stop.
Bytes readFile(const QString &path, qsizetype most, const std::stop_token &stop = {});

// The standard streams carry UTF-8, and line ends stay as they are. Reading and writing wait for the other
// end, even if the program that started us made the stream non-blocking.

Bytes readInput(qsizetype most);
tl::expected<void, QString> writeOutput(QByteArrayView bytes);
void writeError(const QString &text);

/// Whether standard error is a terminal that can rewrite a line.
bool hasStatusLine();
/// Replaces the line of that terminal's cursor.
void showStatusLine(const QString &text);

} // namespace flipwise::os
