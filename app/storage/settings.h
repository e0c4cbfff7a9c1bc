#pragma once

#include <QSettings>
#include <QTimer>

namespace flipwise {

/// The player's preferences, and the window's place. Each is written as soon as it is set, and tried again
/// until that has worked.
class Settings : public QObject
{
    Q_OBJECT

public:
    explicit Settings(const QString &path);

    /// If the file is damaged, sets a copy aside and writes back what could be read.
    void mend();
    /// Writes what waits.
    void save();

    /// "system", "light", "dark" or "high-contrast"
    QString theme() const { return m_values.value("theme").toString(); }
    void setTheme(const QString &word) { setPreference("theme", word); }
    bool reducedMotion() const { return m_values.value("reducedMotion", false).toBool(); }
    void setReducedMotion(bool reduced) { setPreference("reducedMotion", reduced); }
    bool showsClock() const { return m_values.value("clock", true).toBool(); }
    void setShowsClock(bool shown) { setPreference("clock", shown); }
    bool hasSound() const { return m_values.value("sound", true).toBool(); }
    void setHasSound(bool audible) { setPreference("sound", audible); }
    bool warnsOfWaste() const { return m_values.value("warnsOfWaste", false).toBool(); }
    void setWarnsOfWaste(bool warns) { setPreference("warnsOfWaste", warns); }
    /// Empty for the system's.
    QString language() const { return m_values.value("language").toString(); }
    void setLanguage(const QString &code) { setPreference("language", code); }

    /// The part that the player has reached, from 0.
    uint lessonPart(const QString &id) const
    {
        return m_values.value(QStringLiteral("lessons/") + id).toUInt();
    }
    void setLessonPart(const QString &id, uint part)
    {
        m_values.setValue(QStringLiteral("lessons/") + id, part);
        save();
    }
    QByteArray windowGeometry() const { return m_values.value("geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray &geometry) { m_values.setValue("geometry", geometry); }

signals:
    void preferencesChanged();
    /// A sentence for the player.
    void problem(const QString &text);
    /// That sentence no longer holds.
    void problemEnded(const QString &text);

private:
    void setPreference(const char *key, const QVariant &value);

    QSettings m_values;
    /// While saving fails, what the player was told of it.
    QString m_failure;
    QTimer m_retry;
};

} // namespace flipwise
