#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <tl/expected.hpp>

namespace flipwise {

/// Why a stored file cannot be used.
struct FileFault
{
    enum class Kind { Unreadable, Damaged, Newer };

    Kind kind = Kind::Damaged;
    /// The system's words for an unreadable file; for a damaged one, the field at fault, if it is one field.
    QString detail;
};

template <typename Value>
using Stored = tl::expected<Value, FileFault>;

/// What all of Flipwise's own files share: a JSON object with a format and a version, replaced whole or not
/// at all.
class StoredFile
{
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    struct Format
    {
        QLatin1String name;
        int version;
    };

    static Stored<QByteArray> read(const QString &path);
    static Stored<QJsonObject> decode(const QByteArray &bytes, Format format);
    static QByteArray encode(QJsonObject object, Format format);
    static tl::unexpected<FileFault> damaged(const char *field);

    /// Returns the reason if it fails, and then the file is as it was.
    static std::optional<QString> write(const QString &path, const QByteArray &bytes);
    /// Renames the file to a name that is free and that Flipwise never reads, and returns that.
    static std::optional<QString> setAsideIfDamaged(const FileFault &fault, const QString &path);

    /// A sentence for the player.
    static QString describe(const FileFault &fault, const QString &path);
    static QString describeSetAside(const QString &path, const QString &newPath);
};

/// A whole number from `least` up, and small enough to add up safely.
std::optional<qint64> wholeNumber(const QJsonValue &value, qint64 least = 0, qint64 most = qint64{1} << 48U);

} // namespace flipwise
