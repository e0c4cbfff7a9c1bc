#include "app/window/desktop_app.h"

namespace flipwise {

DesktopApp::DesktopApp(const QString &settingsFile, const QString &dataFolder)
    : m_settings(settingsFile), m_session(dataFolder)
{
    applyAppearance();
    makeWindow();
    connect(&m_settings, &Settings::preferencesChanged, this, &DesktopApp::applyAppearance);
    // Queued, as the signal comes from a dialog of the window that is to go.
    connect(&m_settings, &Settings::preferencesChanged, this, &DesktopApp::followLanguage,
            Qt::QueuedConnection);
}

void DesktopApp::applyAppearance()
{
    appearance::apply(m_settings.theme());
    appearance::setMotionReduced(m_settings.reducedMotion());
}

void DesktopApp::makeWindow()
{
    m_language = m_settings.language();
    m_translation.emplace(m_language);
    QLocale::setDefault(m_language.isEmpty() ? QLocale::system() : QLocale(m_language));
    m_window = std::make_unique<MainWindow>(m_session, m_settings);
    connect(m_window.get(), &MainWindow::desktopThemeChanged, this, &DesktopApp::applyAppearance,
            Qt::QueuedConnection);
}

void DesktopApp::followLanguage()
{
    if (m_settings.language() == m_language)
        return;
    m_settings.setWindowGeometry(m_window->saveGeometry());
    m_window.reset();
    makeWindow();
    m_window->show();
}

} // namespace flipwise
