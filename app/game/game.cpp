#include "app/game/game.h"

namespace flipwise {

class Game::Command : public QUndoCommand
{
public:
    using enum HistoryEntry::Kind;

    Command(Game &game, HistoryEntry entry) : m_game(game), m_entry(std::move(entry)) {}

    const HistoryEntry &entry() const { return m_entry; }

    void redo() override
    {
        if (m_entry.kind == Restart)
            m_beforeRestart = m_game.m_trail;
        m_game.m_trail.add(m_entry);
        advance(m_entry.kind == Restart ? inverseOf(m_beforeRestart.moves) : m_entry.moves);
    }

    void undo() override
    {
        Trail &trail = m_game.m_trail;
        if (m_entry.kind == Restart)
            trail = m_beforeRestart;
        else if (m_entry.kind == Cross)
            trail.add(m_entry);
        else
            trail.moves.resize(trail.moves.size() - m_entry.moves.size());
        advance(m_entry.kind == Restart ? m_beforeRestart.moves : inverseOf(m_entry.moves));
    }

private:
    Plan inverseOf(const std::vector<Move> &moves) const
    {
        return inversePlan(moves, m_game.start().states());
    }

    /// Every change of the position goes through here.
    void advance(std::vector<Move> moves)
    {
        if (m_entry.kind == Cross) {
            m_game.m_change = {Change::Kind::Crossed};
            return;
        }
        for (const Move move : moves)
            m_game.m_position.apply(move);
        m_game.m_change = {Change::Kind::Moved, std::move(moves)};
    }

    Game &m_game;
    HistoryEntry m_entry;
    Trail m_beforeRestart;
};

void Game::load(const GameState &state, Help earlierHelp)
{
    steps().clear();
    m_clock.invalidate();
    m_state = state;
    m_state.plan.reset();
    m_helpHad = std::max(state.help, earlierHelp);
    m_position = state.start;
    m_trail = {};
    for (HistoryEntry &entry : std::exchange(m_state.history, {}))
        steps().push(new Command(*this, std::move(entry)));
    steps().setIndex(state.applied);
    m_change = {Change::Kind::Begun};
    settled();
}

GameState Game::state() const
{
    GameState state = m_state;
    for (int index = 0; index < stepCount(); ++index)
        state.history.push_back(static_cast<const Command *>(steps().command(index))->entry());
    state.applied = steps().index();
    state.time = time();
    return state;
}

void Game::play(std::vector<Move> moves)
{
    std::erase_if(moves, [this](Move move) { return !start().isLegal(move); });
    if (!moves.empty() && !isSolved())
        push(new Command(*this, {std::move(moves)}));
}

void Game::setCrossed(std::vector<Move> moves, bool crossed)
{
    std::ranges::sort(moves);
    moves.erase(std::ranges::unique(moves).begin(), moves.end());
    std::erase_if(moves,
                  [&](Move move) { return !start().isLegal(move) || crosses().contains(move) == crossed; });
    if (!moves.empty() && !isSolved())
        push(new Command(*this, {std::move(moves), HistoryEntry::Kind::Cross}));
}

void Game::restart()
{
    if (canRestart())
        push(new Command(*this, {.kind = HistoryEntry::Kind::Restart}));
}

void Game::takeHelp(Help help)
{
    if (help > m_helpHad) {
        m_helpHad = help;
        settled();
    }
}

std::chrono::milliseconds Game::time() const
{
    return m_state.time + std::chrono::milliseconds(isClockRunning() ? m_clock.elapsed() : 0);
}

void Game::setAttended(bool attended)
{
    const bool wasRunning = isClockRunning();
    m_attended = attended;
    updateClock();
    if (isClockRunning() != wasRunning)
        settled();
}

void Game::settled()
{
    if (!isSolved())
        m_state.help = m_helpHad;
    updateClock();
    emit changed(std::exchange(m_change, {}));
}

void Game::updateClock()
{
    const bool runs = m_attended && stepCount() > 0 && !isSolved();
    if (runs && !isClockRunning()) {
        m_clock.start();
    } else if (!runs) {
        m_state.time = time();
        m_clock.invalidate();
    }
}

} // namespace flipwise
