#include "app/game/session.h"

namespace flipwise {

Session::Session(const QString &folder)
    : m_games(folder + QStringLiteral("/games")),
      m_records(folder + QStringLiteral("/records.json")),
      m_drawing(folder + QStringLiteral("/drawing.flipwise"))
{
    connect(&m_games, &GameStore::problem, this, &Session::problem);
    connect(&m_autosave, &Autosave::failed, this, &Session::problem);
    connect(&m_records, &RecordStore::problem, this, &Session::problem);
    connect(&m_drawing, &DrawingStore::problem, this, &Session::problem);

    connect(&m_game, &Game::moved, this, [this](const std::vector<Move> &moves) {
        m_wasWonHere = false;
        emit positionChanging();
        m_hints.follow(moves);
        m_wasWonHere = m_game.isWon();
        if (m_wasWonHere)
            recordWin();
        emit moved(moves);
        if (m_wasWonHere)
            emit won();
    });
    connect(&m_par, &ParFinder::changed, this, [this] {
        m_game.rememberPlan(par()->plan);
        // A proof that comes after the win may be worth a star.
        if (m_wasWonHere)
            recordWin();
        emit parChanged();
    });
}

Session::~Session()
{
    disconnect();
    saveNow();
}

void Session::reloadRecords()
{
    m_records.sync();
}

void Session::begin(const Puzzle &start, const Origin &origin, const std::optional<Solution> &known,
                    Leave leave)
{
    load({.start = start,
          .origin = origin,
          .plan = known ? std::optional(known->plan) : std::nullopt,
          .id = m_games.claimNew()},
         known ? known->lowerBound : 0, leave);
    m_autosave.schedule();
}

void Session::open(GameState state)
{
    state.id = m_games.claimNew();
    load(state);
    m_autosave.schedule();
}

bool Session::resumeLast()
{
    const std::vector<GameState> games = storedGames();
    return !games.empty() && resume(games.front().id);
}

bool Session::resume(QUuid id)
{
    if (id == m_game.id()) {
        emit gameBegun();
        return true;
    }
    std::optional<GameState> state = m_autosave.unsaved(id);
    if (!state)
        state = m_games.claim(id);
    if (!state)
        return false;
    const bool replacesAnother = !m_game.id().isNull();
    load(*state);
    // Only to become the latest game, which at a launch it already is.
    if (replacesAnother)
        m_autosave.schedule();
    return true;
}

void Session::goBack()
{
    const GameState previous = *std::exchange(m_previous, {});
    // A copy of another window's game is stored only once it has changed.
    if (m_games.contains(previous.id) || m_autosave.unsaved(previous.id))
        resume(previous.id);
    else
        open(previous);
}

std::vector<GameState> Session::recent()
{
    std::vector<GameState> games = storedGames();
    std::erase_if(games, [this](const GameState &game) {
        return game.id == m_game.id() || game.position().isSolved();
    });
    return games;
}

int Session::stars() const
{
    return starsFor(m_game.moveCount(), par() ? par()->lowerBound : 0, m_game.isAssisted());
}

bool Session::saveNow()
{
    if (m_game.isClockRunning())
        m_autosave.schedule();
    const bool gamesSaved = m_autosave.flush();
    const bool drawingSaved = m_drawing.flush();
    return m_records.flush() && gamesSaved && drawingSaved;
}

void Session::load(const GameState &state, int lowerBound, Leave leave)
{
    m_wasWonHere = false;
    if (m_previous && m_previous->id == state.id)
        m_previous.reset();
    if (!m_game.id().isNull()) {
        saveNow();
        GameState old = m_game.state();
        const bool canBeHadAgain = leave == Leave::DropIfUntouched || old.origin.kind == Origin::Kind::Level
                                   || old.origin.kind == Origin::Kind::Daily;
        if (m_game.isSolved() || (!old.isTouched() && canBeHadAgain))
            m_autosave.discard(old.id);
        else
            m_previous = std::move(old);
    }

    m_game.load(state);
    emit positionChanging();
    const auto known = state.plan ? std::optional(Solution{*state.plan, lowerBound}) : std::nullopt;
    m_par.reset(known);
    m_hints.setPuzzle(m_game.position(),
                      known ? std::optional(known->after(m_game.moves(), state.start.states()))
                            : std::nullopt);
    emit gameBegun();
}

void Session::recordWin()
{
    m_records.add({recordKey(m_game.origin(), m_game.start()), m_game.start().rule(), m_game.moveCount(),
                   m_game.time(), stars(), m_game.isAssisted(), m_game.countWin()});
}

std::vector<GameState> Session::storedGames()
{
    std::vector<GameState> games = m_autosave.unsaved();
    for (GameState &game : m_games.list()) {
        if (!m_autosave.unsaved(game.id))
            games.push_back(std::move(game));
    }
    std::ranges::sort(games, std::greater(), &GameState::playedAt);
    return games;
}

} // namespace flipwise
