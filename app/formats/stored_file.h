#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <tl/expected.hpp>

#include "solver/model/keyword.h"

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
    static constexpr qint64 limitInMiB = 16;
    static constexpr qint64 limitInBytes = limitInMiB << 20U;

    struct Format
    {
        QLatin1String name;
        int version;
    };

    static Stored<QByteArray> read(const QString &path);
    /// It takes any version up to the format's.
    static Stored<QJsonObject> decode(const QByteArray &bytes, Format format);
    static QByteArray encode(QJsonObject object, Format format);
    static tl::unexpected<FileFault> damaged(const char *field);

    /// Returns the reason if it fails, and then the file is as it was. It waits up to a second for a reader
    /// that is in the way.
    static std::optional<QString> write(const QString &path, const QByteArray &bytes);
    /// As write(), but it refuses what read() would refuse.
    static std::optional<QString> writeReadable(const QString &path, const QByteArray &bytes);

    /// A name beside the file that is free, and that Flipwise never reads.
    static QString nameForDamaged(const QString &path);
    /// Renames a damaged file to that name, and returns a sentence that tells the player so.
    static std::optional<QString> setAsideIfDamaged(const FileFault &fault, const QString &path);

    /// A sentence for the player.
    static QString describe(const FileFault &fault, const QString &path);
    static QString describeSetAside(const QString &path, const QString &newPath);

private:
    static QString tooLarge();
};

/// A whole number within these limits.
std::optional<qint64> wholeNumber(const QJsonValue &value, qint64 least, qint64 most);

/// Times and totals stop here, both when read and when written, so that their sums neither overflow nor make
/// a file that is refused.
inline constexpr qint64 largestTally = qint64{1} << 48U;
std::optional<qint64> tally(const QJsonValue &value);

/// The one of `values` that a JSON string names.
template <typename Value, std::size_t Count>
std::optional<Value> fromJsonWord(const std::array<Value, Count> &values, const QJsonValue &word)
{
    return fromKeyword(values, word.toString().toStdString());
}

QString jsonWord(auto value)
{
    return QString::fromUtf8(keyword(value));
}

} // namespace flipwise
