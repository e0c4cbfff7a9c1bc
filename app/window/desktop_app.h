#pragma once

#include "app/storage/settings.h"
#include "app/window/main_window.h"
#include "app/wording/languages.h"

namespace flipwise {

/// The running game: its settings, its language, its session and its window.
class DesktopApp : public QObject
{
    Q_OBJECT

public:
    DesktopApp(const QString &settingsFile, const QString &dataFolder);

    MainWindow &window() const { return *m_window; }
    Session &session() { return m_session; }
    Settings &settings() { return m_settings; }

private:
    void applyAppearance();
    void makeWindow();
    /// Widgets are worded once, when they are made, so another language gets a new window on the same
    /// session.
    void followLanguage();

    Settings m_settings;
    QString m_language;
    std::optional<Translation> m_translation;
    Session m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace flipwise
