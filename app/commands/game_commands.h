#pragma once

#include "app/dialogs/new_game_dialog.h"
#include "app/session/session.h"
#include "ui/panels/stage.h"

class QMenu;

namespace flipwise {

/// The menu's ways to begin a game without a file: new, daily and recent, or by way of Home.
class GameCommands : public QObject
{
    Q_OBJECT

public:
    GameCommands(Stage &stage, Session &session);

    void fillRecent(QMenu &menu);

signals:
    void homeAsked();
    void levelsAsked();

private:
    void askNewGame();

    Stage &m_stage;
    Session &m_session;
    std::optional<NewGameDialog::Choice> m_lastChoice;
};

} // namespace flipwise
