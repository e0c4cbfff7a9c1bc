#pragma once

#include "app/commands/file_commands.h"
#include "app/commands/game_commands.h"

#include <QMainWindow>

namespace flipwise {

/// Arranges the actions of the screens and commands in the menu bar, and adds those of the window itself.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    struct Parts
    {
        Stage &stage;
        Settings &settings;
        Screens &screens;
        GameCommands &games;
        FileCommands &files;
    };

    static void build(QMainWindow &window, const Parts &parts);

private:
    static void buildGame(QMainWindow &window, const Parts &parts);
    static void buildView(QMainWindow &window, const Parts &parts);
    static void buildHelp(QMainWindow &window);
};

} // namespace flipwise
