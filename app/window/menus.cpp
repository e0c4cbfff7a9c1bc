#include "app/window/menus.h"

#include "app/dialogs/help_dialog.h"
#include "app/dialogs/settings_dialog.h"
#include "app/screens/actions.h"

#include <QMenuBar>
#include <QMessageBox>

namespace flipwise {

namespace {

void addSections(QMenu *menu, const QList<QList<QAction *>> &sections)
{
    for (const QList<QAction *> &section : sections) {
        menu->addSeparator();
        menu->addActions(section);
    }
}

} // namespace

void Menus::build(QMainWindow &window, const Parts &parts)
{
    Screens &screens = parts.screens;
    buildGame(window, parts);
    addSections(window.menuBar()->addMenu(tr("&Edit")),
                {{screens.undoAction(), screens.redoAction()},
                 parts.files.clipboardActions(),
                 {screens.editorAction(), screens.editBoardAction()}});
    addSections(
        window.menuBar()->addMenu(tr("&Solve")),
        {screens.play().hintActions(), screens.play().studyActions(), screens.solution().menuActions()});
    buildView(window, parts);
    buildHelp(window);
}

void Menus::buildGame(QMainWindow &window, const Parts &parts)
{
    QMenu *menu = window.menuBar()->addMenu(tr("&Game"));
    menu->addActions(parts.games.startActions());
    QMenu *recent = menu->addMenu(tr("&Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, &parts.games,
                     [recent, &games = parts.games] { games.fillRecent(*recent); });

    QAction *quit =
        makeAction(&window, &window, "quit", tr("&Quit"), keysFor(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}),
                   [&window] { window.close(); });
    quit->setMenuRole(QAction::QuitRole);
    addSections(menu, {{parts.screens.play().restartAction(), parts.games.recordsAction()},
                       parts.files.fileActions(),
                       {quit}});
}

void Menus::buildView(QMainWindow &window, const Parts &parts)
{
    BoardView *board = parts.stage.board();
    Settings &settings = parts.settings;
    const auto action = [&window](auto &&...arguments) { return makeAction(&window, &window, arguments...); };
    using Keys = QList<QKeySequence>;

    QMenu *menu = window.menuBar()->addMenu(tr("&View"));
    menu->addActions({
        action("zoomIn", tr("Zoom &In"), keysFor(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Equal}),
               [board] { board->zoomIn(); }),
        action("zoomOut", tr("Zoom &Out"), keysFor(QKeySequence::ZoomOut), [board] { board->zoomOut(); }),
        action("fit", tr("Fit the &Board"), Keys{Qt::CTRL | Qt::Key_0}, [board] { board->fit(); }),
        action("fullScreen", tr("&Full Screen"), keysFor(QKeySequence::FullScreen, {Qt::Key_F11}),
               [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); }),
    });
    menu->addSeparator();

    QMenu *themes = menu->addMenu(tr("&Theme"));
    auto *choice = new QActionGroup(themes);
    for (const QString &name : SettingsDialog::themeNames()) {
        const auto theme = static_cast<ThemeChoice>(choice->actions().size());
        choice
            ->addAction(themes->addAction(name, &settings, [&settings, theme] { settings.setTheme(theme); }))
            ->setCheckable(true);
    }
    QObject::connect(themes, &QMenu::aboutToShow, choice, [choice, &settings] {
        choice->actions().at(static_cast<int>(settings.theme()))->setChecked(true);
    });

    QAction *preferences =
        action("settings", tr("&Settings…"), keysFor(QKeySequence::Preferences, {Qt::CTRL | Qt::Key_Comma}),
               [&window, &settings] { (new SettingsDialog(settings, &window))->open(); });
    preferences->setMenuRole(QAction::PreferencesRole);
    menu->addAction(preferences);
}

void Menus::buildHelp(QMainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(makeAction(&window, &window, "help", tr("&How to Play"),
                               keysFor(QKeySequence::HelpContents),
                               [&window] { (new HelpDialog(&window))->open(); }));
    menu->addAction(makeAction(&window, &window, "about", tr("&About Flipwise"), {}, [&window] {
        QMessageBox::about(&window, tr("About Flipwise"),
                           tr("Flipwise %1\n\nA puzzle game that always knows the shortest way out.\n\nFree "
                              "software under the MIT licence. The translations are model-translated.")
                               .arg(QCoreApplication::applicationVersion()));
    }));
}

} // namespace flipwise
