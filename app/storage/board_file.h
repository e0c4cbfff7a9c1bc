#pragma once

#include <QCoreApplication>
#include <QIODevice>

#include <tl/expected.hpp>

#include <string>

namespace flipwise {

/// Brings in text from a file, a pipe or the clipboard, within the size limit.
class BoardFile
{
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    /// UTF-8 for readBoard(), or a translated sentence that does not name the file.
    using Text = tl::expected<std::string, QString>;

    static constexpr int limitInMiB = 16;
    static constexpr qsizetype limitInBytes = qsizetype{limitInMiB} * 1024 * 1024;

    static Text read(const QString &path);
    /// From an open device, which is never read past the limit.
    static Text read(QIODevice &device);
    static Text fromPaste(const QString &text);

private:
    static tl::unexpected<QString> unreadable(const QIODevice &device);
    static tl::unexpected<QString> tooLong();
};

} // namespace flipwise
