#include "app/window/main_window.h"

#include "app/dialogs/settings_dialog.h"
#include "app/levels/level_catalog.h"
#include "app/window/help_dialog.h"
#include "app/wording/puzzle_wording.h"
#include "ui/look/text_scale.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>

namespace flipwise {

MainWindow::MainWindow(Session &session) : m_session(session)
{
    setCentralWidget(m_stage);
    setAcceptDrops(true);
    setMinimumSize(560, 400);
    if (!restoreGeometry(session.settings().windowGeometry()))
        resize(QSize(980, 680).boundedTo(screen()->availableSize()));
    buildMenus();
    connectActions();

    connect(&session, &Session::problem, m_stage, &Stage::warn);
    connect(&session, &Session::problemEnded, m_stage, &Stage::withdrawWarning);
    connect(&session, &Session::noted, m_stage, &Stage::confirm);
    connect(&m_screens, &Screens::presented, this, &MainWindow::updateTitle);
    // Queued, as it may change the game, and screens present themselves while a change is announced.
    connect(&m_screens, &Screens::presented, this, &MainWindow::updateClock, Qt::QueuedConnection);
    updateTitle();
}

void MainWindow::buildMenus()
{
    const auto addMenu = [this](const QString &title, const QList<QList<QAction *>> &sections) {
        QMenu *menu = menuBar()->addMenu(title);
        for (const QList<QAction *> &section : sections) {
            menu->addSeparator();
            menu->addActions(section);
        }
    };
    const Actions &all = m_screens.actions();
    addMenu(tr("&Game"),
            {{all.home, all.newGame, all.editor}, {all.open, all.saveAs}, {all.settings, all.quit}});
    addMenu(tr("&Edit"),
            {{all.undo, all.redo, all.restart}, {all.copy, all.copyCode, all.paste}, {all.editBoard}});
    addMenu(tr("&Solve"), {{all.hint, all.solution, all.review}, {all.workshop}});
    addMenu(tr("&Help"), {{all.help, all.about}});
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    const Actions &all = m_screens.actions();
    on(all.settings, [this] { (new SettingsDialog(m_session.settings(), this))->open(); });
    on(all.help, [this] { (new HelpDialog(m_screens, this))->open(); });
    on(all.quit, [this] { close(); });
    on(all.about, [this] {
        QMessageBox::about(this, tr("About Flipwise"),
                           tr("Flipwise %1\n\nA puzzle game that always knows the shortest way out.\n\nFree "
                              "software under the MIT licence. The translations are model-translated.")
                               .arg(QCoreApplication::applicationVersion()));
    });

    BoardView *board = m_stage->board();
    on(makeAction(*m_stage, "zoomIn", tr("Zoom in"),
                  keysFor(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Equal})),
       [board] { board->zoomIn(); });
    on(makeAction(*m_stage, "zoomOut", tr("Zoom out"), keysFor(QKeySequence::ZoomOut)),
       [board] { board->zoomOut(); });
    on(makeAction(*m_stage, "fit", tr("Fit the board"), {Qt::CTRL | Qt::Key_0}), [board] { board->fit(); });
    on(makeAction(*m_stage, "fullScreen", tr("Full screen"),
                  keysFor(QKeySequence::FullScreen, {Qt::Key_F11})),
       [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::start(const QString &path, const RuleChoice &choice)
{
    const Game &game = m_session.game();
    if (!m_session.restore())
        m_session.launcher().playLevel(LevelCatalog::instance().first());
    // Last, as a game that begins takes a refusal off the screen.
    if (!path.isEmpty())
        m_files.open(path, choice);

    const Rule rule = choice.rule.value_or(game.start().rule());
    if (path.isEmpty()
        && (rule != game.start().rule() || choice.goal.value_or(game.start().goal) != game.start().goal)) {
        m_session.launcher().playRandom({.blank = blankPuzzle({rule}, {5, 5}, choice.goal), .grade = 2});
    }
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange)
        updateClock();
    else if (event->type() == QEvent::ThemeChange)
        emit desktopThemeChanged();
    return QMainWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    scaleTextTo(size());
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_session.settings().setWindowGeometry(saveGeometry());
    if (m_session.saveNow() || m_quitsUnsaved)
        return;
    event->ignore();
    askAboutUnsaved();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage()) {
        // Never a move, after which the source would delete its text.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files.take(*event->mimeData());
}

void MainWindow::updateTitle()
{
    // The rule comes first, so that no board's own title can make the window's begin with "Solved".
    const Screen &screen = m_screens.current();
    QStringList parts{PuzzleWording::ruleName(screen.puzzle().rule()), screen.title()};
    if (&screen == &m_routes.home)
        parts.removeFirst();
    if (screen.showsSolved())
        parts.prepend(tr("Solved"));
    // Qt takes a lone [*] for the place of its "modified" mark.
    setWindowTitle(parts.join(QStringLiteral(" · ")).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                   + QStringLiteral(" — Flipwise"));
}

void MainWindow::updateClock()
{
    m_session.game().setAttended(isActiveWindow() && m_screens.showsGame());
}

void MainWindow::askAboutUnsaved()
{
    auto *question =
        new QMessageBox(QMessageBox::Warning, tr("Quit"),
                        tr("Your latest progress could not be saved, and will be lost if you quit now."),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const auto quit = [this] {
        m_quitsUnsaved = true;
        close();
    };
    QPushButton *save = question->addButton(tr("Save As…"), QMessageBox::AcceptRole);
    question->setDefaultButton(save);
    question->setEscapeButton(QMessageBox::Cancel);
    connect(
        save, &QPushButton::clicked, this, [this, quit] { m_saves.askToRescue(quit); }, Qt::QueuedConnection);
    connect(question->addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            quit, Qt::QueuedConnection);
    question->open();
}

} // namespace flipwise
