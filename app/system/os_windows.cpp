#include "app/system/os.h"

#ifdef Q_OS_WIN

#include <QDir>
#include <QProcess>
#include <QScopeGuard>

#include <array>
#include <qt_windows.h>

// The streams are used through their handles, since the C library would change line ends and code pages.

namespace flipwise::os {

namespace {

#ifdef __MINGW32__
/// MinGW frees a thread's variables before it runs their destructors. Qt keeps such a variable for compiled
/// regular expressions, so a job that had matched one could crash at its end.
const bool areExpressionsInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

tl::unexpected<QString> lastError()
{
    // Our sentences bring their own full stop.
    QString words = qt_error_string(static_cast<int>(GetLastError())).trimmed();
    return tl::unexpected(words.endsWith(u'.') ? words.chopped(1) : words);
}

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode);
}

/// A program with a window has no console, so it borrows that of the program that started it.
HANDLE standardStream(DWORD which)
{
    if (GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN)
        AttachConsole(ATTACH_PARENT_PROCESS);
    return GetStdHandle(which);
}

Bytes readHandle(HANDLE handle, qsizetype most, const std::stop_token &stop)
{
    const std::stop_callback interrupter(stop, [handle] { CancelIoEx(handle, nullptr); });
    QByteArray bytes;
    std::array<char, 65536> buffer{};
    for (DWORD count = 1; count > 0 && bytes.size() < most; bytes.append(buffer.data(), count)) {
        if (stop.stop_requested())
            return tl::unexpected(qt_error_string(ERROR_OPERATION_ABORTED));
        const auto wanted = static_cast<DWORD>(std::min<qsizetype>(buffer.size(), most - bytes.size()));
        if (!ReadFile(handle, buffer.data(), wanted, &count, nullptr) && GetLastError() != ERROR_BROKEN_PIPE)
            return lastError();
    }
    return bytes;
}

/// What is typed, up to Ctrl+Z.
Bytes readConsole(HANDLE console, qsizetype most)
{
    constexpr QChar end(0x1A);
    QString text;
    std::array<QChar, 1024> buffer{};
    for (DWORD count = 1; count > 0 && text.size() < most && !text.contains(end);
         text.append(buffer.data(), count)) {
        if (!ReadConsoleW(console, buffer.data(), buffer.size(), &count, nullptr))
            return lastError();
    }
    return text.section(end, 0, 0).toUtf8();
}

tl::expected<void, QString> writeHandle(HANDLE handle, QByteArrayView bytes)
{
    DWORD count = 0;
    if (isConsole(handle)) {
        const QString text = QString::fromUtf8(bytes);
        if (WriteConsoleW(handle, text.data(), static_cast<DWORD>(text.size()), &count, nullptr))
            return {};
        return lastError();
    }
    for (; !bytes.empty(); bytes = bytes.sliced(count)) {
        if (!WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr))
            return lastError();
    }
    return {};
}

} // namespace

void lowerThreadPriority()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void onTermination(QObject * /*context*/, std::function<void()> /*handler*/) {}

void keepArgumentBytes(std::span<char *const> /*arguments*/) {}

tl::expected<int, QString> handOver(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(program, arguments);
    if (!process.waitForFinished(-1))
        return tl::unexpected(process.errorString());
    return process.exitCode();
}

Bytes readFile(const QString &path, qsizetype most, const std::stop_token &stop)
{
    // Unlike QFile, this lets others rename and remove the file meanwhile.
    HANDLE file = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return lastError();
    const QScopeGuard closer([file] { CloseHandle(file); });
    return readHandle(file, most, stop);
}

Bytes readInput(qsizetype most)
{
    HANDLE input = standardStream(STD_INPUT_HANDLE);
    return isConsole(input) ? readConsole(input, most) : readHandle(input, most, {});
}

tl::expected<void, QString> writeOutput(QByteArrayView bytes)
{
    return writeHandle(standardStream(STD_OUTPUT_HANDLE), bytes);
}

void writeError(const QString &text)
{
    std::ignore = writeHandle(standardStream(STD_ERROR_HANDLE), text.toUtf8());
}

bool hasStatusLine()
{
    return isConsole(standardStream(STD_ERROR_HANDLE));
}

void showStatusLine(const QString &text)
{
    HANDLE console = standardStream(STD_ERROR_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(console, &screen))
        return;
    // Neither call moves the cursor, so the next output begins at the start of this line.
    const COORD start{0, screen.dwCursorPosition.Y};
    const QString line = text.left(screen.dwSize.X);
    DWORD count = 0;
    FillConsoleOutputCharacterW(console, L' ', screen.dwSize.X, start, &count);
    WriteConsoleOutputCharacterW(console, qUtf16Printable(line), static_cast<DWORD>(line.size()), start,
                                 &count);
}

} // namespace flipwise::os

#endif
