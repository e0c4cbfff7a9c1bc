#pragma once

#include "app/commands/file_commands.h"
#include "app/commands/game_commands.h"

#include <QMainWindow>

namespace flipwise {

/// Wires the stage, the screens and the commands together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Session &session, Settings &settings);

    /// Opens the file, if one is named. Failing that it resumes the last game, or begins the first level.
    void start(const QString &path = {}, const RuleChoice &choice = {});

signals:
    void desktopThemeChanged();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void updateTitle();
    void updateClock();
    void askAboutUnsaved();

    Session &m_session;
    Settings &m_settings;
    Stage *m_stage = new Stage;
    GameCommands m_games{*m_stage, m_session};
    Screens m_screens{*m_stage, m_session, m_settings, m_games.newGameAction(), m_games.levelsAction()};
    FileCommands m_files{*m_stage, m_session, m_screens};
    bool m_quitsUnsaved = false;
};

} // namespace flipwise
