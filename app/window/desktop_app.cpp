#include "app/window/desktop_app.h"

#include "app/dialogs/theme_setting.h"

#include <QFileOpenEvent>
#include <QGuiApplication>

namespace flipwise {

DesktopApp::DesktopApp(const Session::Setup &setup) : m_session(setup)
{
    applyAppearance();
    makeWindow();
    connect(&m_settings, &Settings::preferencesChanged, this, &DesktopApp::applyAppearance);
    connect(&m_desktop, &Desktop::changed, this, &DesktopApp::applyAppearance);
    // Queued, as the signal comes from a dialog of the window that is to go.
    connect(&m_settings, &Settings::preferencesChanged, this, &DesktopApp::followLanguage,
            Qt::QueuedConnection);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &DesktopApp::saveAll, Qt::DirectConnection);
    qGuiApp->installEventFilter(this);
}

bool DesktopApp::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    m_window->open(static_cast<QFileOpenEvent *>(event)->file());
    return true;
}

void DesktopApp::saveAll()
{
    m_settings.setWindowGeometry(m_window->saveGeometry());
    m_session.saveNow();
}

void DesktopApp::applyAppearance()
{
    ThemeChoice theme = themeOf(m_settings);
    const Desktop::Wishes &wishes = m_desktop.wishes();
    if (theme == ThemeChoice::System && wishes.highContrast)
        theme = ThemeChoice::HighContrast;
    else if (theme == ThemeChoice::System && wishes.isDark)
        theme = *wishes.isDark ? ThemeChoice::Dark : ThemeChoice::Light;
    appearance::apply(theme);
    appearance::setMotionReduced(m_settings.reducedMotion() || wishes.reducedMotion);
}

void DesktopApp::makeWindow()
{
    m_language = m_settings.language();
    m_translation.emplace(m_language);
    QLocale::setDefault(localeFor(m_language, QLocale::system()));
    m_window = std::make_unique<MainWindow>(m_session);
    connect(m_window.get(), &MainWindow::desktopThemeChanged, this, &DesktopApp::applyAppearance,
            Qt::QueuedConnection);
}

void DesktopApp::followLanguage()
{
    if (m_settings.language() == m_language)
        return;
    m_settings.setWindowGeometry(m_window->saveGeometry());
    const MenuAction entrance = m_window->screens().current().entrance();
    m_window.reset();
    makeWindow();
    if (entrance)
        (m_window->screens().actions().*entrance)->trigger();
    m_window->show();
}

} // namespace flipwise
