#pragma once

#include "app/screens/screens.h"

#include <QMainWindow>

namespace flipwise {

/// Arranges the actions of the screens and commands in the menu bar, and adds those of the window itself.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void build(QMainWindow &window, Screens &screens);

private:
    static void makeWindowActions(QMainWindow &window, Screens &screens);
    static void addThemes(QMenu &menu, Settings &settings);
};

} // namespace flipwise
