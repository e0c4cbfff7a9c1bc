#include "app/commands/game_commands.h"

#include "app/screens/actions.h"
#include "app/session/daily_wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flipwise {

GameCommands::GameCommands(Stage &stage, Session &session) : m_stage(stage), m_session(session)
{
    makeAction(this, &stage, "newGame", tr("&New Game…"), keysFor(QKeySequence::New), [this] {
        askNewGame();
    })->setIconText(tr("New…"));
    makeAction(this, &stage, "home", tr("&Home"), {Qt::CTRL | Qt::Key_H}, [this] { emit homeAsked(); });
    makeAction(this, &stage, "levels", tr("&Levels"), {Qt::CTRL | Qt::Key_L}, [this] { emit levelsAsked(); });
    const auto addDaily = [this](const char *name, const QString &text, const QKeySequence &keys,
                                 Daily daily) {
        makeAction(this, &m_stage, name, text, {keys},
                   [this, daily] { m_session.launcher().playDaily(daily, m_session.today()); });
    };
    addDaily("dailyPlus", tr("Daily &Plus"), Qt::CTRL | Qt::Key_D, Daily::Plus);
    addDaily("dailyTrio", tr("Daily Tr&io"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, Daily::Trio);
    addDaily("dailyLogic", tr("Daily Lo&gic"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, Daily::Logic);

    QAction *copy = makeAction(this, &stage, "copyResult", tr("Copy Result"), {}, [this] {
        QGuiApplication::clipboard()->setText(DailyWording::result(m_session, m_session.game().origin().day));
        m_stage.confirm(DailyWording::copied());
    });
    copy->setVisible(false);
    connect(&session, &Session::changed, copy, [copy, &game = session.game()] {
        copy->setVisible(game.origin().kind == Origin::Kind::Daily && game.isWon());
    });
    const QString making = NewGameDialog::tr("Making the puzzle…");
    connect(&session.launcher(), &Launcher::slow, this, [this, making] { m_stage.confirm(making); });
    connect(&session.launcher(), &Launcher::ended, this,
            [this, making] { m_stage.withdrawConfirmation(making); });
}

void GameCommands::askNewGame()
{
    Launcher &launcher = m_session.launcher();
    launcher.cancel();
    auto *dialog = new NewGameDialog(m_session.game().start().rule() == Rule::Trio ? Rule::Trio : Rule::Plus,
                                     m_lastChoice, launcher.newSeed(), m_session.jobs(), &m_stage);
    connect(dialog, &NewGameDialog::made, this,
            [this](const NewGameDialog::Choice &choice, const Generated &generated) {
                m_lastChoice = choice;
                m_session.begin(generated.puzzle, {.grade = choice.grade}, generated.solution);
            });
    dialog->open();
}

} // namespace flipwise
