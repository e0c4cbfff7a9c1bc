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

    const SharedGame latest = m_games.latest(std::not_fn(SavedDrawing::isShelved));
    const bool resumed = latest && resume(latest->id);
    // Finished games were left while par was still being searched for. Reading all also makes lists quick.
    m_surveying = readStored(
        true, [this, latestId = latest ? latest->id : QUuid()](const std::vector<GameState> &games) {
            for (const GameState &game : games) {
                if (game.id != latestId && !m_retiring.contains(game.id))
                    retire(game, storedSolution(game));
            }
        });
    return resumed;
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
    // Only to become the latest game, which at a launch it already is.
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

std::optional<QUuid> Session::findUnfinished(const std::function<bool(const GameState &)> &isWanted)
{
    for (const SharedGame &game : m_games.list()) {
        if (isWanted(*game) && !game->isFinished())
            return game->id;
    }
    return std::nullopt;
}

Job Session::readUnfinished(std::function<void(std::vector<GameState>)> onRead)
{
    return readStored(false, std::move(onRead));
}

Job Session::readStored(bool finished, std::function<void(std::vector<GameState>)> onRead)
{
    using Read = std::pair<SavedGames::Listing, std::vector<GameState>>;
    const auto work = [list = m_games.reader(), finished](JobContext job) {
        Read read{list(job.stopToken()), {}};
        for (const SharedGame &game : read.first.games) {
            if (game->isFinished() == finished)
                read.second.push_back(*game);
        }
        return read;
    };
    return m_jobs.run(JobRunner::Priority::Files, work, [this, onRead = std::move(onRead)](Read read) {
        m_games.take(std::move(read.first));
        std::erase_if(read.second, [this](const GameState &game) { return game.id == m_game.id(); });
        onRead(std::move(read.second));
    });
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
    // The game in play stays the latest, which is the one that a launch resumes.
    keepGame();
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
    if (m_game.isWon() && m_parSearch.isSearching()) {
        retire(old, par());
    } else if (old.isFinished() || (!old.isTouched() && canBeHadAgain)) {
        m_games.remove(old);
    } else {
        if (m_game.isClockRunning())
            keepGame();
        m_previous = std::move(old);
    }
}

void Session::retire(const GameState &game, const std::optional<Solution> &known)
{
    const auto work = [start = game.start, known](JobContext job) {
        SolveOptions options = job.options();
        options.known = known;
        return solve(start, options).value_or(Solution()).lowerBound;
    };
    std::erase_if(m_retiring, [](const auto &entry) { return !entry.second.isActive(); });
    m_retiring[game.id] = m_jobs.run(JobRunner::Priority::Background, work, [this, game](int par) {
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
