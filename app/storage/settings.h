#pragma once

#include "ui/look/appearance.h"

#include <QSettings>

namespace flipwise {

/// The player's preferences, and the window's place.
class Settings : public QObject
{
    Q_OBJECT

public:
    explicit Settings(const QString &path) : m_values(path, QSettings::IniFormat) {}

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);
    bool reducedMotion() const;
    void setReducedMotion(bool reduced);
    bool showsClock() const;
    void setShowsClock(bool shown);
    /// Empty for the system's.
    QString language() const;
    void setLanguage(const QString &code);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

signals:
    void preferencesChanged();
    /// A sentence for the player.
    void problem(const QString &text);

private:
    void setPreference(const char *key, const QVariant &value);

    QSettings m_values;
};

} // namespace flipwise
