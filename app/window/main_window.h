#pragma once

#include "app/commands/file_commands.h"
#include "app/commands/game_commands.h"
#include "app/commands/routes.h"
#include "app/commands/save_commands.h"

#include <QMainWindow>

namespace flipwise {

/// Wires the stage, the screens and the commands together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Session &session);

    /// Resumes the last game or begins the first level, and then opens the file, if one is named.
    void start(const QString &path = {}, const RuleChoice &choice = {});
    void open(const QString &path) { m_files.open(path); }

    Screens &screens() { return m_screens; }
    Routes &routes() { return m_routes; }

signals:
    void desktopThemeChanged();

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildMenus();
    void connectActions();
    void updateTitle();
    void updateClock();
    void askAboutUnsaved();

    Session &m_session;
    Stage *m_stage = new Stage;
    Screens m_screens{*m_stage, m_session};
    Routes m_routes{m_screens};
    GameCommands m_games{m_screens};
    FileCommands m_files{m_routes};
    SaveCommands m_saves{m_screens};
    /// The player has been told what is not saved, and wants to quit.
    bool m_quitsUnsaved = false;
};

} // namespace flipwise
