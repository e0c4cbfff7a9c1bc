#include "app/session/session.h"

#include "app/formats/daily_puzzle.h"
#include "app/storage/record_file.h"

#include <QScopedValueRollback>

namespace flipwise {

namespace {

GameStore gamesOf(const Session::Setup &setup)
{
    return GameStore(setup.dataFolder + QStringLiteral("/games"));
}

/// Par is never read from a file, so it has no bound.
std::optional<Solution> storedSolution(const GameState &game)
{
    return game.plan ? std::optional(Solution{*game.plan}) : std::nullopt;
}

} // namespace

Session::Session(const Setup &setup)
    : m_today(setup.today),
      m_settings(setup.settingsFile),
      m_launcher(*this, setup.seed),
      m_games(gamesOf(setup), m_jobs, m_writer),
      m_recordBook(setup.dataFolder + u'/' + recordsFileName, m_writer),
      m_drawing(setup.dataFolder + QStringLiteral("/drawing.flipwise"), gamesOf(setup), m_writer)
{
    using enum Change::Kind;
    connect(&m_game, &Game::changed, this, &Session::onGameChanged);
    connect(&m_draft, &Draft::changed, this, &Session::onDraftChanged);
    connect(&m_searches, &Searches::changedForGame, this, &Session::onGameSearched);
    connect(&m_searches, &Searches::changedForDrawing, this, [this] { announce({Searched}); });
    connect(&m_recordBook, &RecordBook::changed, this, [this] { announce({Recorded}); });
    connect(&m_games, &SavedGames::changed, this, [this] { announce({Listed}); });
    connect(&m_settings, &Settings::preferencesChanged, this, [this] { announce({Configured}); });

    connect(&m_jobs, &JobRunner::failed, this, &Session::problem);
    connect(&m_games, &SavedGames::problem, this, &Session::problem);
    connect(&m_drawing, &SavedDrawing::problem, this, &Session::problem);
    connect(&m_settings, &Settings::problem, this, &Session::problem);
    connect(&m_settings, &Settings::problemEnded, this, &Session::problemEnded);
    connect(&m_writer, &DelayedWriter::failed, this, &Session::problem);
    connect(&m_writer, &DelayedWriter::recovered, this, &Session::problemEnded);
    connect(&m_recordBook, &RecordBook::problem, this, &Session::problem);
    connect(&m_recordBook, &RecordBook::problemEnded, this, &Session::problemEnded);
    connect(&m_recordBook, &RecordBook::noted, this, &Session::noted);
    connect(&m_drawing, &SavedDrawing::shelved, this,
            [this] { emit noted(tr("Your earlier drawing is now among the unfinished games")); });

    m_clockSave.setInterval(std::chrono::seconds(10));
    connect(&m_clockSave, &QTimer::timeout, this, &Session::keepGame);
}

Session::~Session()
{
    disconnect();
    saveNow();
}

bool Session::restore()
{
    m_settings.mend();
    m_recordBook.reload();
    m_draft.load(m_drawing.load());

    const QUuid last = m_games.lastPlayed();
    bool hasResumed = !last.isNull() && resume(last);
    // Release 1.0 names no last game, and the one that is named may be gone.
    if (const SharedGame latest = hasResumed ? nullptr : m_games.find(std::not_fn(&SavedDrawing::isShelved)))
        hasResumed = resume(latest->id);

    // Finished games were left while par was still being searched for. Reading all also makes lists quick.
    m_surveying = m_games.read(&GameState::isFinished, [this](const std::vector<GameState> &games) {
        for (const GameState &game : games)
            finishPar(game, storedSolution(game));
    });
    return hasResumed;
}

Score Session::score() const
{
    return scoreFor(m_game.moveCount(), par() ? par()->lowerBound : 0, m_game.hadHelp());
}

void Session::begin(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known)
{
    play({.start = start, .origin = origin}, known);
}

void Session::open(GameState game, const QString &title)
{
    // Anyone can write a file, so what it says of its puzzle is believed only as far as the board bears it
    // out.
    const Origin stated = game.origin;
    const auto levels = LevelCatalog::instance().levels();
    const auto level = std::ranges::find(levels, game.start, &Level::puzzle);
    if (level != levels.end() && stated.kind != Origin::Kind::Drawn && stated.kind != Origin::Kind::Daily)
        game.origin = {Origin::Kind::Level, level->id};
    else if (stated.isBuiltIn())
        game.origin = {Origin::Kind::Opened, title};
    if (stated.kind != Origin::Kind::Daily || stated.day > today()) {
        play(game, storedSolution(game));
        return;
    }

    const auto make = [stated](JobContext job) {
        return dailyPuzzle(stated.daily, stated.day, job.stopToken());
    };
    const auto onMade = [this, stated, game](const Generated &made) {
        GameState recognised = game;
        if (made.puzzle == game.start) {
            recognised.origin = Origin::ofDaily(stated.daily, stated.day, today());
            recognised.origin.grade = made.grade;
        }
        play(std::move(recognised), storedSolution(game));
    };
    m_launcher.cancel();
    m_recognising = m_jobs.run(JobRunner::Priority::Urgent, make, onMade);
}

bool Session::resume(QUuid id)
{
    if (id == m_game.id()) {
        turnToGame();
        announce({Change::Kind::Begun});
        return true;
    }
    const std::optional<GameState> game = m_games.claim(id);
    if (!game)
        return false;
    const bool followsAnother = !m_game.id().isNull();
    load(*game, storedSolution(*game));
    // Saving makes it the game that was played last, which at a launch it already is.
    if (followsAnother)
        keepGame();
    return true;
}

bool Session::resume(const SavedGames::Filter &isWanted)
{
    const auto serves = [&isWanted](const GameState &game) { return isWanted(game) && !game.isFinished(); };
    if (!m_game.id().isNull() && serves(m_game.state()))
        return resume(m_game.id());
    const SharedGame found = m_games.find(serves);
    return found && resume(found->id);
}

bool Session::showResult(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known)
{
    const std::optional<Best> best = records().resultOf(origin.daily, origin.day);
    if (!best || !best->result)
        return false;
    const auto &[plan, time, hadHelp] = *best->result;
    if (plan.empty() || !std::ranges::all_of(plan, [&start](Move move) { return start.isLegal(move); })
        || !start.after(plan).isSolved())
        return false;

    GameState won{.start = start, .origin = origin, .hadHelp = hadHelp, .counted = true, .time = time};
    won.origin.isLate = best->isLate;
    for (const Move move : plan)
        won.history.push_back({{move}});
    won.applied = static_cast<int>(plan.size());
    play(std::move(won), known);
    return true;
}

GameState Session::snapshot() const
{
    GameState state = m_game.state();
    if (par())
        state.plan = par()->plan;
    return state;
}

bool Session::saveNow()
{
    if (m_game.isClockRunning())
        keepGame();
    m_settings.save();
    return m_writer.flush();
}

std::vector<GameState> Session::unsavedGames() const
{
    std::vector<GameState> games = m_drawing.unsaved();
    std::ranges::move(m_games.unsaved(), std::back_inserter(games));
    return games;
}

/// The order in which all follows the game: searches, records, the save, and only then the screens.
void Session::onGameChanged(const Change &change)
{
    const bool hasMoved = change.kind == Change::Kind::Moved;
    // A puzzle that comes late must not interrupt the game that the player has gone on with.
    if (hasMoved || change.kind == Change::Kind::Crossed)
        m_launcher.cancel();

    m_searches.followGame(change);

    // A game that is loaded already won earns nothing.
    if (hasMoved && m_game.isWon()) {
        m_recordBook.add(records().gainFromWin(m_game.state(), par()->lowerBound));
        m_game.countWin();
    }

    // Whoever begins a game knows whether it is stored already.
    if (change.kind != Change::Kind::Begun)
        keepGame();
    if (m_game.isClockRunning())
        m_clockSave.start();
    else
        m_clockSave.stop();

    announce(change);
}

void Session::onDraftChanged()
{
    m_searches.searchDrawing();
    m_drawing.keep(m_draft);
    announce({Change::Kind::Drawn});
}

void Session::onGameSearched(bool hasEnded)
{
    if (par() && std::exchange(m_recordedPar, par()->lowerBound) != par()->lowerBound)
        m_recordBook.add(records().gainFromPar(recordKey(m_game.origin(), m_game.start()), m_recordedPar));
    // The plan is saved with the game, so that a long search is not made twice.
    if (hasEnded)
        keepGame();
    announce({Change::Kind::Searched});
}

void Session::announce(const Change &change)
{
    Q_ASSERT_X(!m_isAnnouncing, "Session", "a listener has made a change while it was told of one");
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    emit changed(change);
}

/// As a game of its own, under a new id.
void Session::play(GameState game, const std::optional<Solution> &known)
{
    game.id = QUuid::createUuid();
    game.playedAt = {};
    load(game, known);
    keepGame();
}

void Session::load(const GameState &game, const std::optional<Solution> &known)
{
    // It may be that of a search which is about to turn to another puzzle.
    const std::optional<Solution> par = known; // NOLINT(performance-unnecessary-copy-initialization)
    turnToGame();
    if (!m_game.id().isNull())
        leaveGame();
    m_games.setCurrent(game.id);
    m_recordedPar = 0;
    m_searches.holdStart(game.start, par);
    m_game.load(game);
}

/// Ends what the player was busy with elsewhere, so that no screen has to when it hears of the game.
void Session::turnToGame()
{
    m_launcher.cancel();
    m_recognising.cancel();
    m_draft.giveBack();
    m_searches.stopUnwatched();
}

void Session::leaveGame()
{
    GameState old = snapshot();
    // The win may have been undone since, and still be worth another star.
    const bool awaitsPar = old.counted && m_searches.start().isSearching();
    if (awaitsPar)
        finishPar(old, par());
    if (old.holdsWork() && !old.isFinished()) {
        if (m_game.isClockRunning())
            keepGame();
        m_games.setPrevious(std::move(old));
    } else if (!awaitsPar) {
        m_games.retire(old);
    }
}

void Session::finishPar(const GameState &game, const std::optional<Solution> &known)
{
    const auto work = [start = game.start, known](JobContext job) {
        SolveOptions options = job.options();
        options.known = known;
        return solve(start, options).value_or(Solution()).lowerBound;
    };
    const auto onProved = [this, id = game.id, key = recordKey(game.origin, game.start)](int par) {
        const bool hasGained = m_recordBook.add(records().gainFromPar(key, par));
        // Another window may have gone back from the win since.
        if (const SharedGame stored =
                m_games.find([id](const GameState &other) { return other.id == id && other.isFinished(); }))
            m_games.retire(*stored);
        if (hasGained)
            announce({Change::Kind::Recorded});
    };
    std::erase_if(m_parsOfLeftGames, [](const auto &entry) { return !entry.second.isActive(); });
    m_parsOfLeftGames[game.id] = m_jobs.run(JobRunner::Priority::Background, work, onProved);
}

} // namespace flipwise
