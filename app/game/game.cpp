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
        const bool isRestart = m_entry.kind == Restart;
        if (isRestart)
            m_beforeRestart = m_game.m_course;
        m_game.m_course.add(m_entry);
        const Change::Cause first = isRestart ? Change::Cause::Restart : Change::Cause::Play;
        advance(std::exchange(m_wasDone, true) ? Change::Cause::Redo : first,
                isRestart ? inverseOf(m_beforeRestart.played) : m_entry.moves);
    }

    void undo() override
    {
        Course &course = m_game.m_course;
        if (m_entry.kind == Restart)
            course = m_beforeRestart;
        else if (m_entry.kind == Cross)
            course.add(m_entry);
        else
            course.played.resize(course.played.size() - m_entry.moves.size());
        advance(Change::Cause::Undo,
                m_entry.kind == Restart ? m_beforeRestart.played : inverseOf(m_entry.moves));
    }

private:
    Plan inverseOf(const std::vector<Move> &moves) const
    {
        return inversePlan(moves, m_game.start().states());
    }

    /// Every change of the position goes through here.
    void advance(Change::Cause cause, std::vector<Move> moves)
    {
        if (m_entry.kind == Cross) {
            m_game.m_change = {Change::Kind::Crossed, cause};
            return;
        }
        for (const Move move : moves)
            m_game.m_position.apply(move);
        m_game.m_change = {Change::Kind::Moved, cause, std::move(moves)};
    }

    Game &m_game;
    HistoryEntry m_entry;
    Course m_beforeRestart;
    bool m_wasDone = false;
};

void Game::load(const GameState &state)
{
    steps().clear();
    m_clock.invalidate();
    m_state = state;
    m_state.plan.reset();
    m_wasShownHelp = state.hadHelp;
    m_position = state.start;
    m_course = {};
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

void Game::takeHelp()
{
    if (!std::exchange(m_wasShownHelp, true) && !isSolved())
        announce({Change::Kind::Helped});
}

void Game::takeHelpOn(const Puzzle &puzzle)
{
    if (puzzle == position() || puzzle == start())
        takeHelp();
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
        announce({Change::Kind::Clocked});
}

void Game::settled()
{
    Change change = std::exchange(m_change, {});
    const std::size_t stoodBefore = std::exchange(m_moves, m_course.standing(start().states())).size();
    if (change.kind == Change::Kind::Moved && change.cause == Change::Cause::Play
        && m_moves.size() < stoodBefore)
        change.cause = Change::Cause::TakeBack;
    announce(change);
}

void Game::announce(const Change &change)
{
    if (!isSolved())
        m_state.hadHelp = m_wasShownHelp;
    updateClock();
    emit changed(change);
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
