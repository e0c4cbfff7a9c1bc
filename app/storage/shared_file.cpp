#include "app/storage/shared_file.h"

#include <QDir>

namespace flipwise {

tl::expected<FileLock, LockFailure> lockFile(const QString &path, std::chrono::milliseconds patience)
{
    QDir().mkpath(QFileInfo(path).path());
    auto lock = std::make_unique<QLockFile>(path + QStringLiteral(".lock"));
    // A game may stay open for days, so a lock's age says nothing.
    lock->setStaleLockTime(0);
    if (lock->tryLock(0))
        return lock;
    // The system's own lock on the file lasts as long as its owner, and until then this removes nothing.
    lock->removeStaleLockFile();
    if (lock->tryLock(patience))
        return lock;
    const bool isHeld =
        lock->error() == QLockFile::LockFailedError && QFileInfo(QFileInfo(path).path()).isWritable();
    return tl::unexpected(isHeld ? LockFailure::HeldElsewhere : LockFailure::Unwritable);
}

std::optional<QString> SharedFile::write(const QByteArray &bytes) const
{
    const auto error = StoredFile::writeReadable(m_path, bytes);
    return error ? std::optional(failure(*error)) : std::nullopt;
}

std::optional<QString> SharedFile::lock()
{
    auto lock = lockFile(m_path, std::chrono::seconds(1));
    if (!lock) {
        return lock.error() == LockFailure::HeldElsewhere ? tr("Another window is using the file")
                                                          : tr("The folder cannot be written to");
    }
    m_lock = std::move(*lock);
    return std::nullopt;
}

} // namespace flipwise
