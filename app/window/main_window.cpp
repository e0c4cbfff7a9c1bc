#include "app/window/main_window.h"

#include "app/levels/level_catalog.h"
#include "app/storage/settings.h"
#include "app/window/menus.h"
#include "app/wording/puzzle_wording.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>

namespace flipwise {

MainWindow::MainWindow(Session &session, Settings &settings) : m_session(session), m_settings(settings)
{
    setCentralWidget(m_stage);
    setAcceptDrops(true);
    setMinimumSize(560, 400);
    if (!restoreGeometry(settings.windowGeometry()))
        resize(QSize(980, 680).boundedTo(screen()->availableSize()));
    Menus::build(*this, {*m_stage, settings, m_screens, m_games, m_files});

    connect(&session, &Session::problem, m_stage, &Stage::warn);
    connect(&settings, &Settings::problem, m_stage, &Stage::warn);
    connect(&session, &Session::gameBegun, m_stage, &Stage::withdrawRefusal);
    connect(&m_screens.play(), &PlayScreen::nextPuzzleWanted, &m_games, &GameCommands::playNext);
    connect(&m_screens, &Screens::changed, this, &MainWindow::updateClock);
    connect(&m_screens, &Screens::changed, this, &MainWindow::updateTitle);
    connect(m_stage->board(), &BoardView::puzzleChanged, this, &MainWindow::updateTitle);
    updateTitle();
}

void MainWindow::start(const QString &path, const RuleChoice &choice)
{
    const Game &game = m_session.game();
    m_session.reloadRecords();
    m_session.resumeLast();
    if (!path.isEmpty())
        m_files.open(path, choice);
    if (game.id().isNull())
        m_games.playLevel(LevelCatalog::instance().first());

    const Rule rule = choice.rule.value_or(game.start().rule());
    if (path.isEmpty()
        && (rule != game.start().rule() || choice.goal.value_or(game.start().goal) != game.start().goal)) {
        Recipe recipe = recipeFor(rule, Difficulty::Medium, 0);
        recipe.goal = choice.goal.value_or(recipe.goal);
        m_games.playRandom(recipe);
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

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_settings.setWindowGeometry(saveGeometry());
    if (m_session.saveNow() || m_quitsUnsaved)
        return;
    event->ignore();
    askAboutUnsaved();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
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
    const Puzzle &puzzle = m_stage->board()->puzzle();
    QStringList parts{PuzzleWording::ruleName(puzzle.rule()), m_screens.current().title()};
    if (puzzle.isSolved())
        parts.prepend(tr("Solved"));
    // Qt takes a lone [*] for the place of its "modified" mark.
    setWindowTitle(parts.join(QStringLiteral(" · ")).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                   + QStringLiteral(" — Flipwise"));
}

void MainWindow::updateClock()
{
    m_session.game().setAttended(isActiveWindow() && m_screens.play().isActive());
}

void MainWindow::askAboutUnsaved()
{
    auto *question =
        new QMessageBox(QMessageBox::Warning, tr("Quit"),
                        tr("Your latest progress could not be saved, and will be lost if you quit now."),
                        QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        question->addButton(tr("Save As…"), QMessageBox::ActionRole), &QPushButton::clicked, this,
        [this] { m_files.askToSave(m_session.game().state()); }, Qt::QueuedConnection);
    connect(
        question->addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            m_quitsUnsaved = true;
            close();
        },
        Qt::QueuedConnection);
    question->open();
}

} // namespace flipwise
