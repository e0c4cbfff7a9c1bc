#pragma once

#include "app/formats/stored_file.h"

#include <QFile>
#include <QLockFile>

#include <memory>

namespace flipwise {

using FileLock = std::unique_ptr<QLockFile>;

enum class LockFailure { HeldElsewhere, Unwritable };

/// The right to write the file at `path`, which one window has at a time. It makes the file's folder. A lock
/// that no running program holds is taken over, whatever its file says.
tl::expected<FileLock, LockFailure> lockFile(const QString &path, std::chrono::milliseconds patience = {});

/// A file that all windows write: the records, and the drawing. Any thread may use it.
class SharedFile
{
    Q_DECLARE_TR_FUNCTIONS(SharedFile)

public:
    /// A writer gives the sentence for its failures, with %1 for the reason.
    explicit SharedFile(QString path, QString failure = {})
        : m_path(std::move(path)), m_failure(std::move(failure))
    {}

    /// Nothing if there is no file, or if that was damaged and is now set aside. It fails with a sentence for
    /// the player where the file must not be replaced. It needs no lock, as the file is always whole.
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

    /// As read(), but whatever there is to say goes to tell().
    template <typename Value>
    std::optional<Value> load(Stored<Value> (*decode)(const QByteArray &), auto tell)
    {
        auto value = read(decode);
        if (!value)
            tell(value.error());
        else if (m_setAside)
            tell(*m_setAside);
        return std::move(value).value_or(std::nullopt);
    }

    /// As read(), and no other window writes until this object is gone.
    template <typename Value>
    tl::expected<std::optional<Value>, QString> lockAndRead(Stored<Value> (*decode)(const QByteArray &))
    {
        if (const auto error = lock())
            return tl::unexpected(failure(*error));
        return read(decode);
    }

    /// A sentence for the player, if reading has set the file aside.
    const std::optional<QString> &setAside() const { return m_setAside; }

    /// Returns a sentence for the player if it fails.
    std::optional<QString> write(const QByteArray &bytes) const;
    QString failure(const QString &reason) const { return m_failure.arg(reason); }

private:
    std::optional<QString> lock();

    QString m_path;
    QString m_failure;
    FileLock m_lock;
    std::optional<QString> m_setAside;
};

} // namespace flipwise
