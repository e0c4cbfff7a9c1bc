#include "app/commands/game_commands.h"

#include "app/session/daily_wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flipwise {

GameCommands::GameCommands(Screens &screens) : m_stage(screens.stage()), m_session(screens.session())
{
    connect(screens.actions().newGame, &QAction::triggered, this, &GameCommands::askNewGame);
    connect(screens.actions().daily, &QAction::triggered, this, &GameCommands::playDaily);

    QAction *copy = screens.actions().copyResult;
    connect(copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(DailyWording::result(m_session, m_session.game().origin().day));
        m_stage.confirm(DailyWording::copied());
    });
    copy->setVisible(false);
    connect(&m_session, &Session::changed, copy, [copy, &game = m_session.game()] {
        copy->setVisible(game.origin().kind == Origin::Kind::Daily && game.isWon());
    });
    const QString making = NewGameDialog::tr("Making the puzzle…");
    connect(&m_session.launcher(), &Launcher::slow, this, [this, making] { m_stage.confirm(making); });
    connect(&m_session.launcher(), &Launcher::ended, this,
            [this, making] { m_stage.withdrawConfirmation(making); });
}

void GameCommands::playDaily()
{
    const QDate today = m_session.today();
    const auto dailies = dailiesOf(today);
    const auto *open = std::ranges::find_if(
        dailies, [&](Daily daily) { return !m_session.records().resultOf(daily, today); });
    m_session.launcher().playDaily(open == dailies.end() ? dailies.back() : *open, today);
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
