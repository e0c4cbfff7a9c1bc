#pragma once

#include "app/dialogs/new_game_dialog.h"
#include "app/session/session.h"
#include "ui/panels/stage.h"

namespace flipwise {

/// The menu's ways to begin a game without a file: new and daily, or by way of Home.
class GameCommands : public QObject
{
    Q_OBJECT

public:
    GameCommands(Stage &stage, Session &session);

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
