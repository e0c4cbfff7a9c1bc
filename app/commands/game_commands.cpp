#include "app/commands/game_commands.h"

#include "app/dialogs/level_picker.h"
#include "app/dialogs/new_game_dialog.h"
#include "app/dialogs/records_dialog.h"
#include "app/game/random_puzzle.h"
#include "app/screens/actions.h"
#include "app/screens/game_wording.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace flipwise {

GameCommands::GameCommands(Stage &stage, Session &session)
    : m_stage(stage),
      m_session(session),
      m_newGame(makeAction(this, &stage, "newGame", tr("&New Game…"), keysFor(QKeySequence::New),
                           [this] { askNewGame(); })),
      m_levels(
          makeAction(this, &stage, "levels", tr("&Levels…"), {Qt::CTRL | Qt::Key_L}, [this] { askLevel(); })),
      m_dailyPlus(makeAction(this, &stage, "dailyPlus", tr("Daily &Plus"), {Qt::CTRL | Qt::Key_D},
                             [this] { playDaily(Rule::Plus, QDate::currentDate()); })),
      m_dailyTrio(makeAction(this, &stage, "dailyTrio", tr("Daily Tr&io"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                             [this] { playDaily(Rule::Trio, QDate::currentDate()); })),
      m_records(makeAction(this, &stage, "records", tr("Re&cords"), {}, [this] {
          m_session.reloadRecords();
          (new RecordsDialog(m_session.records(), &m_stage))->open();
      }))
{
    m_newGame->setIconText(tr("New…"));
    m_levels->setIconText(tr("All Levels…"));
    // A puzzle that comes late must not interrupt what the player has turned to.
    connect(&session, &Session::positionChanging, this, [this] { m_job.cancel(); });
}

void GameCommands::fillRecent(QMenu &menu)
{
    menu.clear();
    for (const GameState &game : m_session.recent())
        menu.addAction(withoutMnemonics(GameWording::recentEntry(game)), this,
                       [this, id = game.id] { m_session.resume(id); });
    if (menu.isEmpty())
        menu.addAction(tr("No unfinished games"))->setEnabled(false);
}

void GameCommands::playLevel(const Level &level)
{
    const Origin origin{Origin::Kind::Level, level.id};
    // Levels are small enough to solve between two frames, and so par never shows as unknown.
    if (!resumeUnfinished(origin, level.rule()))
        m_session.begin(level.puzzle, origin, *solve(level.puzzle));
}

void GameCommands::playDaily(Rule rule, QDate day)
{
    const Origin origin{.kind = Origin::Kind::Daily, .day = day};
    if (resumeUnfinished(origin, rule))
        return;
    const Recipe recipe = dailyRecipe(rule, std::chrono::year(day.year()) / day.month() / day.day());
    makeAndBegin(origin, [recipe](const std::stop_token &stop) {
        return generate(recipe, stop).value_or(scramble(recipe.rule, recipe.goal, recipe.size, recipe.seed));
    });
}

void GameCommands::playRandom(const Recipe &recipe)
{
    makeAndBegin({}, [recipe](const std::stop_token &stop) {
        const auto made = randomPuzzle(recipe, stop);
        return made ? *made : *randomPuzzle({recipe.rule, recipe.goal, recipe.size, 0}, stop);
    });
}

void GameCommands::playNext()
{
    const Game &game = m_session.game();
    const Level *level = levelOf(game.origin());
    if (!level) {
        const Solution &par = *m_session.par();
        playRandom(
            {game.start().rule(), game.start().goal, game.start().size(), par.isOptimal() ? par.count() : 0});
    } else if (const Level *next = LevelCatalog::instance().next(*level)) {
        playLevel(*next);
    } else {
        askLevel();
    }
}

void GameCommands::askNewGame()
{
    auto *dialog =
        new NewGameDialog(m_session.game().start().rule(), m_lastRecipe, m_session.jobs(), &m_stage);
    connect(dialog, &NewGameDialog::made, this, [this](const Recipe &recipe, const Generated &generated) {
        m_lastRecipe = recipe;
        m_session.begin(generated.puzzle, {}, generated.solution);
    });
    dialog->open();
}

void GameCommands::askLevel()
{
    m_session.reloadRecords();
    const Game &game = m_session.game();
    const Level *level = levelOf(game.origin());
    auto *picker = new LevelPicker(level ? *level : firstOpenLevel(game.start().rule(), m_session.records()),
                                   m_session.records(), &m_stage);
    connect(picker, &LevelPicker::levelChosen, this, &GameCommands::playLevel);
    picker->open();
}

bool GameCommands::resumeUnfinished(const Origin &origin, Rule rule)
{
    const Game &game = m_session.game();
    if (game.origin() == origin && game.start().rule() == rule && !game.isSolved())
        return m_session.resume(game.id());
    const std::vector<GameState> recent = m_session.recent();
    const auto found = std::ranges::find_if(
        recent, [&](const GameState &state) { return state.origin == origin && state.start.rule() == rule; });
    return found != recent.end() && m_session.resume(found->id);
}

void GameCommands::makeAndBegin(const Origin &origin, std::function<Generated(const std::stop_token &)> make)
{
    QTimer::singleShot(std::chrono::milliseconds(250), this, [this] {
        if (m_job.isActive())
            m_stage.confirm(NewGameDialog::tr("Making the puzzle…"));
    });
    m_job = m_session.jobs().run(
        JobRunner::Priority::Urgent,
        [make = std::move(make)](JobContext job) { return make(job.stopToken()); },
        [this, origin](const Generated &generated) {
            m_session.begin(generated.puzzle, origin, generated.solution);
        });
}

} // namespace flipwise
