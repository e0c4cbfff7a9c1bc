#pragma once

#include "app/dialogs/new_game_dialog.h"
#include "app/screens/screens.h"

namespace flipwise {

/// The menu's ways to begin a game without a file: new and daily.
class GameCommands : public QObject
{
    Q_OBJECT

public:
    explicit GameCommands(Screens &screens);

private:
    void askNewGame();
    void playDaily();

    Stage &m_stage;
    Session &m_session;
    std::optional<NewGameDialog::Choice> m_lastChoice;
};

} // namespace flipwise
