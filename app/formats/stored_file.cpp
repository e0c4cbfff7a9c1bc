#include "app/formats/stored_file.h"

#include "app/system/os.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QThread>

namespace flipwise {

Stored<QByteArray> StoredFile::read(const QString &path)
{
    // A pipe or a device may never answer, and a launch would wait for it.
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        return tl::unexpected(FileFault{FileFault::Kind::Unreadable, tr("It is not an ordinary file")});
    const os::Bytes bytes = os::readFile(path, limitInBytes + 1);
    if (!bytes || bytes->size() > limitInBytes)
        return tl::unexpected(FileFault{FileFault::Kind::Unreadable, bytes ? tooLarge() : bytes.error()});
    return *bytes;
}

Stored<QJsonObject> StoredFile::decode(const QByteArray &bytes, Format format)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (!document.isObject())
        return damaged("");
    QJsonObject object = document.object();
    if (object.value(u"format") != format.name)
        return damaged("format");
    const auto version = wholeNumber(object.value(u"version"), 1, std::numeric_limits<qint64>::max());
    if (!version)
        return damaged("version");
    if (*version > format.version)
        return tl::unexpected(FileFault{FileFault::Kind::Newer});
    return object;
}

QByteArray StoredFile::encode(QJsonObject object, Format format)
{
    object[u"format"] = format.name;
    object[u"version"] = format.version;
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

tl::unexpected<FileFault> StoredFile::damaged(const char *field)
{
    return tl::unexpected(FileFault{FileFault::Kind::Damaged, QString::fromLatin1(field)});
}

std::optional<QString> StoredFile::write(const QString &path, const QByteArray &bytes)
{
    // Windows does not replace a file while a reader, such as a virus scanner, has it open.
    constexpr int mostTries = 20;
    constexpr int pauseInMilliseconds = 50;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // commit() alone would miss a full disk that shows only when the buffer is flushed.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
            && file.commit())
            return std::nullopt;
        if (file.error() != QFileDevice::RenameError || tries == mostTries)
            return file.errorString();
        QThread::msleep(pauseInMilliseconds);
    }
}

std::optional<QString> StoredFile::writeReadable(const QString &path, const QByteArray &bytes)
{
    return bytes.size() > limitInBytes ? tooLarge() : write(path, bytes);
}

QString StoredFile::tooLarge()
{
    return tr("It is over %1 MiB").arg(limitInMiB);
}

QString StoredFile::nameForDamaged(const QString &path)
{
    QString newPath = path + QStringLiteral(".damaged");
    for (int number = 2; QFile::exists(newPath); ++number)
        newPath = path + QStringLiteral(".damaged%1").arg(number);
    return newPath;
}

std::optional<QString> StoredFile::setAsideIfDamaged(const FileFault &fault, const QString &path)
{
    const QString newPath = nameForDamaged(path);
    if (fault.kind != FileFault::Kind::Damaged || !QDir().rename(path, newPath))
        return std::nullopt;
    return describeSetAside(path, newPath);
}

QString StoredFile::describe(const FileFault &fault, const QString &path)
{
    const QString name = QDir::toNativeSeparators(path);
    if (fault.kind == FileFault::Kind::Unreadable)
        return tr("Cannot read %1: %2.").arg(name, fault.detail);
    if (fault.kind == FileFault::Kind::Newer)
        return tr("%1 comes from a newer Flipwise, and was left as it is.").arg(name);
    return fault.detail.isEmpty()
               ? tr("%1 is damaged, and was left as it is.").arg(name)
               : tr("%1 is damaged at “%2”, and was left as it is.").arg(name, fault.detail);
}

QString StoredFile::describeSetAside(const QString &path, const QString &newPath)
{
    return tr("%1 was damaged, and has been set aside as %2.")
        .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(newPath));
}

std::optional<qint64> wholeNumber(const QJsonValue &value, qint64 least, qint64 most)
{
    const qint64 number = value.toInteger(least - 1);
    return number >= least && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<qint64> tally(const QJsonValue &value)
{
    const auto number = wholeNumber(value, 0, std::numeric_limits<qint64>::max());
    return number ? std::optional(std::min(*number, largestTally)) : std::nullopt;
}

} // namespace flipwise
