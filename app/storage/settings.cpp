#include "app/storage/settings.h"

#include "app/formats/stored_file.h"

#include <QDir>

namespace flipwise {

Settings::Settings(const QString &path) : m_values(path, QSettings::IniFormat)
{
    m_retry.setInterval(std::chrono::seconds(3));
    connect(&m_retry, &QTimer::timeout, this, &Settings::save);
}

void Settings::mend()
{
    // Sections are parsed only when they are asked for.
    const QStringList keys = m_values.allKeys();
    if (m_values.status() != QSettings::FormatError)
        return;
    const QString path = m_values.fileName();
    const QString newPath = StoredFile::nameForDamaged(path);
    if (!QFile::copy(path, newPath)) {
        emit problem(StoredFile::describe({}, path));
        return;
    }
    // A file is written only if something was set.
    setWindowGeometry(windowGeometry());
    m_values.sync();
    emit problem(StoredFile::describeSetAside(path, newPath));
}

void Settings::save()
{
    // A QSettings tells only of its first error. A fresh one shares the unwritten values, and tells of this
    // write.
    QSettings attempt(m_values.fileName(), QSettings::IniFormat);
    attempt.sync();
    const bool hasFailed = attempt.status() == QSettings::AccessError;
    if (hasFailed == m_retry.isActive())
        return;
    if (hasFailed) {
        m_retry.start();
        m_failure =
            tr("Your settings could not be saved in %1.").arg(QDir::toNativeSeparators(m_values.fileName()));
        emit problem(m_failure);
    } else {
        m_retry.stop();
        emit problemEnded(m_failure);
    }
}

void Settings::setPreference(const char *key, const QVariant &value)
{
    m_values.setValue(key, value);
    save();
    emit preferencesChanged();
}

} // namespace flipwise
