// The part of Session that goes from one game to another.

#include "app/session/session.h"

namespace flipwise {

namespace {

std::optional<Solution> storedSolution(const GameState &game, int lowerBound = 0)
{
    return game.plan ? std::optional(Solution{*game.plan, lowerBound}) : std::nullopt;
}

} // namespace

bool Session::restore()
{
    m_settings.mend();
    m_records.reload();
    m_draft.load(m_drawing.load());

    const bool resumed = resumeLast();
    // Finished games were left while par was still being searched for. Reading all also makes lists quick.
    m_surveying =
        m_games.listLater(m_jobs, &GameState::isFinished, [this](const std::vector<GameState> &games) {
            for (const GameState &game : games)
                finishPar(game, storedSolution(game));
        });
    return resumed;
}

bool Session::resumeLast()
{
    if (const QUuid last = m_games.lastPlayed(); !last.isNull() && resume(last))
        return true;
    // Release 1.0 names no last game, and the one that is named may be gone.
    for (const SharedGame &game : m_games.list()) {
        if (!SavedDrawing::isShelved(*game))
            return resume(game->id);
    }
    return false;
}

void Session::begin(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known,
                    Leave leave)
{
    load({.start = start, .origin = origin, .plan = known ? std::optional(known->plan) : std::nullopt},
         known ? known->lowerBound : 0, leave);
    keepGame();
}

void Session::open(GameState state, const QString &title)
{
    if (state.origin.isBuiltIn())
        state.origin = {Origin::Kind::Opened, title};
    state.id = QUuid::createUuid();
    load(state);
    keepGame();
}

bool Session::resume(QUuid id, Leave leave)
{
    if (id == m_game.id()) {
        m_launcher.cancel();
        emit changed({Change::Kind::Begun});
        return true;
    }
    const std::optional<GameState> state = m_games.claim(id);
    if (!state)
        return false;
    const bool followsAnother = !m_game.id().isNull();
    load(*state, 0, leave);
    // Saving makes it the game that was played last, which at a launch it already is.
    if (followsAnother)
        keepGame();
    return true;
}

std::vector<GameState> Session::unfinished(std::size_t most)
{
    std::vector<GameState> games;
    for (const SharedGame &game : m_games.list()) {
        if (games.size() < most && !game->isFinished())
            games.push_back(*game);
    }
    return games;
}

std::optional<QUuid> Session::findUnfinished(const SavedGames::Filter &isWanted)
{
    for (const SharedGame &game : m_games.list()) {
        if (isWanted(*game) && !game->isFinished())
            return game->id;
    }
    return std::nullopt;
}

Job Session::readUnfinished(std::function<void(std::vector<GameState>)> onRead)
{
    return m_games.listLater(m_jobs, std::not_fn(&GameState::isFinished), std::move(onRead));
}

void Session::remove(const GameState &game)
{
    if (game.id == m_game.id())
        return;
    if (m_previous && m_previous->id == game.id)
        m_previous.reset();
    m_games.remove(game, SavedGames::Removal::Asked);
    emit changed({});
}

GameState Session::putBack(GameState game)
{
    game.id = QUuid::createUuid();
    m_games.keep(game);
    return game;
}

void Session::goBack()
{
    GameState previous = *std::exchange(m_previous, {});
    // A copy of another window's game is stored only once it has changed.
    if (!resume(previous.id)) {
        previous.id = QUuid::createUuid();
        load(previous);
        keepGame();
    }
}

void Session::load(const GameState &state, int lowerBound, Leave leave)
{
    if (m_previous && m_previous->id == state.id)
        m_previous.reset();
    if (!m_game.id().isNull())
        leaveGame(leave);
    m_games.setCurrent(state.id);
    m_recordedPar = 0;
    m_parSearch.hold(state.start, storedSolution(state, lowerBound));
    m_game.load(state, records().helpOn(state.start, today()));
}

void Session::leaveGame(Leave leave)
{
    GameState old = snapshot();
    const bool canBeHadAgain = leave == Leave::DropIfUntouched || old.origin.isBuiltIn();
    // The win may have been undone since, and still be worth another star.
    const bool awaitsPar = old.counted && m_parSearch.isSearching();
    if (awaitsPar)
        finishPar(old, par());
    if (old.isFinished() || (!old.isTouched() && canBeHadAgain)) {
        if (!awaitsPar)
            m_games.remove(old);
    } else {
        if (m_game.isClockRunning())
            keepGame();
        m_previous = std::move(old);
    }
}

void Session::finishPar(const GameState &game, const std::optional<Solution> &known)
{
    const auto work = [start = game.start, known](JobContext job) {
        SolveOptions options = job.options();
        options.known = known;
        return solve(start, options).value_or(Solution()).lowerBound;
    };
    std::erase_if(m_parsOfLeftGames, [](const auto &entry) { return !entry.second.isActive(); });
    m_parsOfLeftGames[game.id] = m_jobs.run(JobRunner::Priority::Background, work, [this, game](int par) {
        raisePar(game.origin, game.start, par);
        // Another window may have gone back from the win since.
        for (const SharedGame &stored : m_games.list()) {
            if (stored->id == game.id && stored->isFinished())
                m_games.remove(*stored);
        }
        emit changed({});
    });
}

} // namespace flipwise
