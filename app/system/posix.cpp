#include "app/system/posix.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <QScopeGuard>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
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
    const auto wake = [](int) { std::ignore = write(ends[1], "!", 1); };
    std::signal(SIGTERM, wake);
    std::signal(SIGINT, wake);
    // Under nohup, the game outlives its terminal.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        std::signal(SIGHUP, wake);
#endif
}

#ifdef Q_OS_UNIX

namespace {

QByteArrayList argumentBytes;

/// After a failed read or write: waits until another try may do better, and says whether it may.
bool awaitRetry(int descriptor, short event)
{
    pollfd wanted{descriptor, event, 0};
    return errno == EINTR || (errno == EAGAIN && (poll(&wanted, 1, -1) >= 0 || errno == EINTR));
}

Bytes readDescriptor(int descriptor, qsizetype most)
{
    QByteArray bytes;
    std::array<char, 65536> buffer{};
    while (bytes.size() < most) {
        const ssize_t count =
            read(descriptor, buffer.data(), std::min<qsizetype>(buffer.size(), most - bytes.size()));
        if (count == 0)
            break;
        if (count > 0)
            bytes.append(buffer.data(), count);
        else if (!awaitRetry(descriptor, POLLIN))
            return tl::unexpected(qt_error_string(errno));
    }
    return bytes;
}

} // namespace

void keepArgumentBytes(std::span<char *const> arguments)
{
    argumentBytes = {arguments.begin(), arguments.end()};
}

Bytes readFile(const QString &path, qsizetype most)
{
    QByteArray name = QFile::encodeName(path);
    for (const QByteArray &argument : std::as_const(argumentBytes))
        name = QString::fromLocal8Bit(argument) == path ? argument : name;
    const int descriptor = open(name.constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return tl::unexpected(qt_error_string(errno));
    const QScopeGuard closer([descriptor] { close(descriptor); });
    return readDescriptor(descriptor, most);
}

Bytes readInput(qsizetype most)
{
    return readDescriptor(STDIN_FILENO, most);
}

tl::expected<void, QString> writeOutput(QByteArrayView bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.sliced(count);
        else if (!awaitRetry(STDOUT_FILENO, POLLOUT))
            return tl::unexpected(qt_error_string(errno));
    }
    return {};
}

bool isErrorStreamATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

#else

void keepArgumentBytes(std::span<char *const>) {}

Bytes readFile(const QString &path, qsizetype most)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? Bytes(file.read(most)) : tl::unexpected(file.errorString());
}

Bytes readInput(qsizetype most)
{
    QFile file;
    return file.open(stdin, QIODevice::ReadOnly) ? Bytes(file.read(most))
                                                 : tl::unexpected(file.errorString());
}

tl::expected<void, QString> writeOutput(QByteArrayView bytes)
{
    QFile file;
    if (!file.open(stdout, QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) < 0
        || !file.flush())
        return tl::unexpected(file.errorString());
    return {};
}

bool isErrorStreamATerminal()
{
    return false;
}

#endif

} // namespace flipwise::posix
