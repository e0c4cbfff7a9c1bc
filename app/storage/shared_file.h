#pragma once

#include "app/storage/file_lock.h"
#include "app/storage/stored_file.h"

#include <QFile>

namespace flipwise {

/// A file that all windows write: the records, and the drawing. Any thread may use it.
class SharedFile
{
    Q_DECLARE_TR_FUNCTIONS(SharedFile)

public:
    explicit SharedFile(QString path) : m_path(std::move(path)) {}

    /// Nothing if there is no file, or if it was damaged and is now set aside. It fails with a sentence for
    /// the player where the file must not be replaced.
    template <typename Value>
    tl::expected<std::optional<Value>, QString> read(Stored<Value> (*decode)(const QByteArray &))
    {
        if (!QFile::exists(m_path))
            return std::nullopt;
        auto value = StoredFile::read(m_path).and_then(decode);
        if (value)
            return std::move(*value);
        m_setAside = StoredFile::setAsideIfDamaged(value.error(), m_path);
        if (m_setAside)
            return std::nullopt;
        return tl::unexpected(StoredFile::describe(value.error(), m_path));
    }

    /// A sentence for the player, if read() has set the file aside.
    const std::optional<QString> &setAside() const { return m_setAside; }

    // These return the reason if they fail.
    /// A writer locks before it reads. A reader need not, as the file is always whole.
    std::optional<QString> lock();
    std::optional<QString> write(const QByteArray &bytes) const
    {
        return StoredFile::writeReadable(m_path, bytes);
    }

private:
    QString m_path;
    FileLock m_lock;
    std::optional<QString> m_setAside;
};

} // namespace flipwise
