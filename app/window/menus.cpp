#include "app/window/menus.h"

#include "app/dialogs/settings_dialog.h"
#include "app/dialogs/theme_setting.h"
#include "app/screens/actions.h"
#include "app/window/help_dialog.h"

#include <QMenuBar>
#include <QMessageBox>

namespace flipwise {

void Menus::build(QMainWindow &window, Screens &screens)
{
    makeWindowActions(window, screens);
    const auto addSection = [&screens](QMenu *menu, std::initializer_list<const char *> names) {
        menu->addSeparator();
        for (const char *name : names)
            menu->addAction(screens.action(name));
    };

    QMenu *game = window.menuBar()->addMenu(tr("&Game"));
    addSection(game, {"home", "newGame", "levels"});
    game->addAction(screens.action("unfinished"));
    addSection(game, {"dailyPlus", "dailyTrio", "dailyLogic", "calendar"});
    addSection(game, {"restart", "records"});
    addSection(game, {"open", "saveAs", "exportBoard"});
    addSection(game, {"quit"});

    QMenu *edit = window.menuBar()->addMenu(tr("&Edit"));
    addSection(edit, {"undo", "redo"});
    addSection(edit, {"copy", "copyCode", "copyResult", "paste"});
    addSection(edit, {"editor", "editBoard"});

    QMenu *solve = window.menuBar()->addMenu(tr("&Solve"));
    addSection(solve, {"hint", "hintMove"});
    addSection(solve, {"solution", "review", "quietPatterns"});
    addSection(solve, {"compare", "copySteps", "exportSolution"});

    QMenu *view = window.menuBar()->addMenu(tr("&View"));
    addSection(view, {"zoomIn", "zoomOut", "fit", "fullScreen"});
    addThemes(*view->addMenu(tr("&Theme")), screens.session().settings());
    view->addAction(screens.action("settings"));

    addSection(window.menuBar()->addMenu(tr("&Help")), {"help", "about"});
}

void Menus::makeWindowActions(QMainWindow &window, Screens &screens)
{
    Stage *stage = &screens.stage();
    BoardView *board = stage->board();
    makeAction(&window, stage, "zoomIn", tr("Zoom &In"),
               keysFor(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Equal}), [board] { board->zoomIn(); });
    makeAction(&window, stage, "zoomOut", tr("Zoom &Out"), keysFor(QKeySequence::ZoomOut),
               [board] { board->zoomOut(); });
    makeAction(&window, stage, "fit", tr("Fit the &Board"), {Qt::CTRL | Qt::Key_0},
               [board] { board->fit(); });
    makeAction(&window, stage, "fullScreen", tr("&Full Screen"),
               keysFor(QKeySequence::FullScreen, {Qt::Key_F11}),
               [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    makeAction(&window, stage, "settings", tr("&Settings…"),
               keysFor(QKeySequence::Preferences, {Qt::CTRL | Qt::Key_Comma}),
               [&] { (new SettingsDialog(screens.session().settings(), &window))->open(); })
        ->setMenuRole(QAction::PreferencesRole);
    makeAction(&window, stage, "help", tr("&How to Play"), keysFor(QKeySequence::HelpContents),
               [&] { (new HelpDialog(screens, &window))->open(); });
    makeAction(&window, stage, "about", tr("&About Flipwise"), {}, [&window] {
        QMessageBox::about(&window, tr("About Flipwise"),
                           tr("Flipwise %1\n\nA puzzle game that always knows the shortest way out.\n\nFree "
                              "software under the MIT licence. The translations are model-translated.")
                               .arg(QCoreApplication::applicationVersion()));
    });
    makeAction(&window, stage, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}),
               [&window] { window.close(); })
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addThemes(QMenu &menu, Settings &settings)
{
    auto *choice = new QActionGroup(&menu);
    for (const QString &name : SettingsDialog::themeNames()) {
        const auto theme = static_cast<ThemeChoice>(choice->actions().size());
        choice
            ->addAction(menu.addAction(name, &settings, [&settings, theme] { chooseTheme(settings, theme); }))
            ->setCheckable(true);
    }
    QObject::connect(&menu, &QMenu::aboutToShow, choice, [choice, &settings] {
        choice->actions().at(static_cast<int>(themeOf(settings)))->setChecked(true);
    });
}

} // namespace flipwise
