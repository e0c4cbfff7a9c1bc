#pragma once

#include "app/desktop/desktop.h"
#include "app/sound/sounds.h"
#include "app/window/main_window.h"
#include "app/wording/languages.h"

namespace flipwise {

/// The running game: its settings, its language, its session and its window.
class DesktopApp : public QObject
{
    Q_OBJECT

public:
    explicit DesktopApp(const Session::Setup &setup);

    MainWindow &window() const { return *m_window; }
    Session &session() { return m_session; }
    Settings &settings() { return m_session.settings(); }

    /// Saves all that can be saved, and asks nothing: the desktop or the system will not wait for an answer.
    void saveAll();

protected:
    /// macOS names the files to open in an event, and not on the command line.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void applyAppearance();
    void makeWindow();
    /// Widgets set their text when they are made, so another language gets a new window on the same session.
    void followLanguage();

    Desktop m_desktop;
    QString m_language;
    std::optional<Translation> m_translation;
    Session m_session;
    Settings &m_settings = m_session.settings();
    Sounds m_sounds{m_session};
    std::unique_ptr<MainWindow> m_window;
};

} // namespace flipwise
