#include "app/storage/board_file.h"

#include <QFile>
#include <QTextStream>

namespace flipwise {

BoardFile::Text BoardFile::read(const QString &path)
{
    QFile file(path);
    if (path.isEmpty())
        return tl::unexpected(tr("The file name is empty."));
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(file);
    return read(file);
}

BoardFile::Text BoardFile::read(QIODevice &device)
{
    QByteArray bytes(limitInBytes + 1, Qt::Uninitialized);
    const qint64 count = device.read(bytes.data(), bytes.size());
    if (count < 0)
        return unreadable(device);
    if (count > limitInBytes)
        return tooLong();
    bytes.truncate(count);
    return QTextStream(std::as_const(bytes)).readAll().toStdString();
}

BoardFile::Text BoardFile::fromPaste(const QString &text)
{
    if (text.size() > limitInBytes)
        return tooLong();
    std::string utf8 = text.toStdString();
    if (std::ssize(utf8) > limitInBytes)
        return tooLong();
    return utf8;
}

tl::unexpected<QString> BoardFile::unreadable(const QIODevice &device)
{
    return tl::unexpected(tr("The file cannot be read: %1.").arg(device.errorString()));
}

tl::unexpected<QString> BoardFile::tooLong()
{
    return tl::unexpected(tr("The text is too long: the limit is %1 MiB.").arg(limitInMiB));
}

} // namespace flipwise
