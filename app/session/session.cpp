#include "app/session/session.h"

namespace flipwise {

namespace {

GameStore gamesOf(const Session::Setup &setup)
{
    return GameStore(setup.dataFolder + QStringLiteral("/games"));
}

} // namespace

Session::Session(const Setup &setup)
    : m_today(setup.today),
      m_settings(setup.settingsFile),
      m_launcher(*this, setup.seed),
      m_games(gamesOf(setup), m_writer),
      m_records(setup.dataFolder + QStringLiteral("/records.json"), m_writer),
      m_drawing(setup.dataFolder + QStringLiteral("/drawing.flipwise"), gamesOf(setup), m_writer)
{
    connect(&m_game, &Game::changed, this, &Session::onGameChanged);
    connect(&m_draft, &Draft::changed, this, &Session::onDraftChanged);
    for (HintService *search : {&m_hints, &m_parSearch, &m_draftSearch})
        connect(search, &HintService::changed, this, [this, search] { onSearchChanged(*search); });
    connect(&m_settings, &Settings::preferencesChanged, this, [this] { emit changed({}); });

    connect(&m_settings, &Settings::problem, this, &Session::problem);
    connect(&m_writer, &DelayedWriter::failed, this, &Session::problem);
    connect(&m_games, &SavedGames::problem, this, &Session::problem);
    connect(&m_records, &SavedRecords::problem, this, &Session::problem);
    connect(&m_drawing, &SavedDrawing::problem, this, &Session::problem);
    connect(&m_drawing, &SavedDrawing::shelved, this,
            [this] { emit noted(tr("Your earlier drawing is now in Game ▸ Recent")); });
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString &text) {
        emit problem(text);
        emit changed({});
    });

    m_clockSave.setInterval(std::chrono::seconds(10));
    connect(&m_clockSave, &QTimer::timeout, this, &Session::keepGame);
}

Session::~Session()
{
    disconnect();
    saveNow();
}

/// The order in which all follows the game: hints, par, records, the save, and only then the screens.
void Session::onGameChanged(const Change &change)
{
    const bool moved = change.kind == Change::Kind::Moved;
    const bool begun = change.kind == Change::Kind::Begun;
    // A puzzle that comes late must not interrupt what the player has turned to.
    if (change.kind != Change::Kind::Other)
        m_launcher.cancel();

    if (begun)
        m_hints.setPuzzle(m_game.position(),
                          par() ? std::optional(par()->after(m_game.moves(), m_game.start().states()))
                                : par());
    else if (moved)
        m_hints.follow(change.moves);

    followPar();

    // A game that is loaded already won earns nothing.
    if (moved && m_game.isWon())
        recordWin();

    // Whoever begins a game knows whether it is stored already.
    if (!begun)
        keepGame();
    if (m_game.isClockRunning())
        m_clockSave.start();
    else
        m_clockSave.stop();

    emit changed(change);
}

void Session::onDraftChanged()
{
    m_draftSearch.setPuzzle(m_draft.puzzle());
    m_drawing.keep(m_draft);
    emit changed({Change::Kind::Drawn});
}

void Session::onSearchChanged(HintService &search)
{
    if (&search != &m_draftSearch) {
        if (&search == &m_parSearch && par())
            m_hints.learn(par()->after(m_game.moves(), m_game.start().states()));
        followPar();
        if (par() && std::exchange(m_recordedPar, par()->lowerBound) != par()->lowerBound)
            raisePar(m_game.origin(), m_game.start(), m_recordedPar);
        // The plan is saved with the game, so that a long search is not made twice.
        if (!search.isSearching())
            keepGame();
    }
    emit changed({});
}

/// Par learns what it can from the hints, and has its own search only if the player leaves the start too
/// soon.
void Session::followPar()
{
    if (m_parSearch.isSettled() || m_hints.witness())
        return;
    const int states = m_game.start().states();
    if (m_hints.solution())
        m_parSearch.learn(m_hints.solution()->after(inversePlan(m_game.moves(), states), states));
    if (m_game.moveCount() > 0)
        m_parSearch.searchOnce();
}

void Session::stopSideSearches()
{
    m_draftSearch.stop();
    if (m_parSearch.isSearchingOn())
        m_parSearch.stop();
}

int Session::stars() const
{
    return starsFor(m_game.moveCount(), par() ? par()->lowerBound : 0, m_game.help());
}

void Session::takeHelp(const Puzzle &puzzle, Help help)
{
    const bool isOfGame = puzzle == m_game.position() || puzzle == m_game.start();
    m_records.update([helped = isOfGame ? m_game.start() : puzzle, help, day = today()](Records &records) {
        records.addHelp(helped, help, day);
    });
    if (isOfGame)
        m_game.takeHelp(help);
}

void Session::finishLesson(const QString &id)
{
    m_records.update([id](Records &records) { records.lessons.insert(id); });
    emit changed({});
}

void Session::recordWin()
{
    const Origin &origin = m_game.origin();
    const Win win{.key = recordKey(origin, m_game.start()),
                  .rule = m_game.start().rule(),
                  .moves = m_game.moveCount(),
                  .time = m_game.time(),
                  .par = par()->lowerBound,
                  .help = m_game.help(),
                  .isNew = m_game.countWin(),
                  .isLate = origin.isLate};
    m_records.update([win](Records &records) { records.add(win); });
}

void Session::raisePar(const Origin &origin, const Puzzle &start, int par)
{
    m_records.update([key = recordKey(origin, start), par](Records &records) { records.raisePar(key, par); });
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
    return m_writer.flush();
}

std::vector<GameState> Session::unsavedGames() const
{
    std::vector<GameState> games = m_drawing.unsaved();
    std::ranges::move(m_games.unsaved(), std::back_inserter(games));
    return games;
}

} // namespace flipwise
