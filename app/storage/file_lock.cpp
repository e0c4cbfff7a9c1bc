#include "app/storage/file_lock.h"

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

} // namespace flipwise
