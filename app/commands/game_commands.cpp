#include "app/commands/game_commands.h"

#include "app/dialogs/level_picker.h"
#include "app/dialogs/records_dialog.h"
#include "app/dialogs/unfinished_dialog.h"
#include "app/screens/actions.h"
#include "app/session/game_wording.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace flipwise {

GameCommands::GameCommands(Stage &stage, Session &session) : m_stage(stage), m_session(session)
{
    makeAction(this, &stage, "newGame", tr("&New Game…"), keysFor(QKeySequence::New), [this] {
        askNewGame();
    })->setIconText(tr("New…"));
    makeAction(this, &stage, "home", tr("&Home"), {Qt::CTRL | Qt::Key_H}, [this] { askLevel(); });
    makeAction(this, &stage, "copyResult", tr("Copy Result"), {}, [] {})->setVisible(false);
    makeAction(this, &stage, "levels", tr("&Levels…"), {Qt::CTRL | Qt::Key_L}, [this] {
        askLevel();
    })->setIconText(tr("All Levels…"));
    makeAction(this, &stage, "dailyPlus", tr("Daily &Plus"), {Qt::CTRL | Qt::Key_D},
               [this] { m_session.launcher().playDaily(Rule::Plus, m_session.today()); });
    makeAction(this, &stage, "dailyTrio", tr("Daily Tr&io"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
               [this] { m_session.launcher().playDaily(Rule::Trio, m_session.today()); });
    makeAction(this, &stage, "records", tr("Re&cords"), {}, [this] {
        m_session.reloadRecords();
        (new RecordsDialog(m_session.records(), m_session.today(), &m_stage))->open();
    });
    connect(&session.launcher(), &Launcher::slow, this,
            [this] { m_stage.confirm(NewGameDialog::tr("Making the puzzle…")); });
}

void GameCommands::fillRecent(QMenu &menu)
{
    constexpr std::size_t mostShown = 20;
    menu.clear();
    const std::vector<GameState> games = m_session.unfinished();
    if (games.empty()) {
        menu.addAction(tr("No unfinished games"))->setEnabled(false);
        return;
    }
    for (const GameState &game : std::span(games).first(std::min(mostShown, games.size())))
        menu.addAction(withoutMnemonics(GameWording::recentEntry(game)), this,
                       [this, id = game.id] { m_session.resume(id); });
    menu.addSeparator();
    menu.addAction(tr("All Unfinished Games…"), this,
                   [this] { (new UnfinishedDialog(m_session, &m_stage))->open(); });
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

void GameCommands::askLevel()
{
    m_session.reloadRecords();
    const Game &game = m_session.game();
    const Level *level = levelOf(game.origin());
    auto *picker =
        new LevelPicker(level ? *level : firstOpenLevel(m_session.records()), m_session.records(), &m_stage);
    connect(picker, &LevelPicker::levelChosen, &m_session.launcher(), &Launcher::playLevel);
    picker->open();
}

} // namespace flipwise
