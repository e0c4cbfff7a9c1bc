#include "app/storage/shared_file.h"

namespace flipwise {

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
