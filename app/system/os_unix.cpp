#include "app/system/os.h"

#ifdef Q_OS_UNIX

#include <QFile>
#include <QScopeGuard>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <vector>

namespace flipwise::os {

namespace {

QByteArrayList argumentBytes;

/// A name or an argument as the command line had it.
QByteArray originalBytes(const QString &text)
{
    for (const QByteArray &argument : std::as_const(argumentBytes)) {
        if (QString::fromLocal8Bit(argument) == text)
            return argument;
    }
    return QFile::encodeName(text);
}

tl::unexpected<QString> lastError()
{
    return tl::unexpected(qt_error_string(errno));
}

bool mayTryAgain()
{
    return errno == EINTR || errno == EAGAIN;
}

/// Waits for a moment at most.
bool isReady(int descriptor, short event)
{
    constexpr int milliseconds = 50;
    pollfd wanted{descriptor, event, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

Bytes readDescriptor(int descriptor, qsizetype most, const std::stop_token &stop)
{
    QByteArray bytes;
    std::array<char, 65536> buffer{};
    while (bytes.size() < most) {
        if (stop.stop_requested())
            return tl::unexpected(qt_error_string(ECANCELED));
        // First, as a pipe that has had no writer yet would read as empty.
        if (!isReady(descriptor, POLLIN))
            continue;
        const ssize_t count =
            read(descriptor, buffer.data(), std::min<qsizetype>(buffer.size(), most - bytes.size()));
        if (count == 0)
            break;
        if (count > 0)
            bytes.append(buffer.data(), count);
        else if (!mayTryAgain())
            return lastError();
    }
    return bytes;
}

tl::expected<void, QString> writeDescriptor(int descriptor, QByteArrayView bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.sliced(count);
        else if (mayTryAgain())
            isReady(descriptor, POLLOUT);
        else
            return lastError();
    }
    return {};
}

} // namespace

void lowerThreadPriority()
{
    // Elsewhere this would lower the whole process.
#ifdef Q_OS_LINUX
    std::ignore = nice(10);
#endif
}

void onTermination(QObject *context, std::function<void()> handler)
{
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
}

void keepArgumentBytes(std::span<char *const> arguments)
{
    argumentBytes = {arguments.begin(), arguments.end()};
}

tl::expected<int, QString> handOver(const QString &program, const QStringList &arguments)
{
    QByteArrayList words{QFile::encodeName(program)};
    for (const QString &argument : arguments)
        words << originalBytes(argument);
    std::vector<char *> pointers;
    for (QByteArray &word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(words.constFirst().constData(), pointers.data());
    return lastError();
}

Bytes readFile(const QString &path, qsizetype most, const std::stop_token &stop)
{
    const int descriptor = open(originalBytes(path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return lastError();
    const QScopeGuard closer([descriptor] { close(descriptor); });
    return readDescriptor(descriptor, most, stop);
}

Bytes readInput(qsizetype most)
{
    // The wrong end of a pipe would never become ready.
    if ((fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_WRONLY)
        return tl::unexpected(qt_error_string(EBADF));
    return readDescriptor(STDIN_FILENO, most, {});
}

tl::expected<void, QString> writeOutput(QByteArrayView bytes)
{
    return writeDescriptor(STDOUT_FILENO, bytes);
}

void writeError(const QString &text)
{
    std::ignore = writeDescriptor(STDERR_FILENO, text.toUtf8());
}

bool hasStatusLine()
{
    return isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
}

void showStatusLine(const QString &text)
{
    // Wrapping is off meanwhile, since only the cursor's own line can be erased.
    writeError(QStringLiteral("\r\x1b[K\x1b[?7l%1\x1b[?7h").arg(text));
}

} // namespace flipwise::os

#endif
