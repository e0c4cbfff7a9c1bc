#pragma once

#include "solver/model/puzzle.h"
#include "ui/look/appearance.h"

#include <QSettings>

namespace flipwise {

/// The player's preferences, and the small things that are remembered between launches.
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
    /// What the editor last held.
    std::optional<Puzzle> draft() const;
    void setDraft(const Puzzle &puzzle);

signals:
    void preferencesChanged();

private:
    void setPreference(const char *key, const QVariant &value);

    QSettings m_values;
};

} // namespace flipwise
