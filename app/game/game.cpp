#include "app/game/game.h"

namespace flipwise {

class Game::Command : public QUndoCommand
{
public:
    Command(Game &game, HistoryEntry entry) : m_game(game), m_entry(std::move(entry)) {}

    const HistoryEntry &entry() const { return m_entry; }

    void redo() override
    {
        std::vector<Move> &moves = m_game.m_moves;
        if (m_entry.isRestart())
            m_takenBack = std::exchange(moves, {});
        moves.insert(moves.end(), m_entry.moves.begin(), m_entry.moves.end());
        m_game.flip(flipped());
    }

    void undo() override
    {
        std::vector<Move> &moves = m_game.m_moves;
        moves.resize(moves.size() - m_entry.moves.size());
        if (m_entry.isRestart())
            moves = m_takenBack;
        m_game.flip(flipped());
    }

private:
    /// Moves undo themselves, so undo and redo flip the same cells.
    const std::vector<Move> &flipped() const { return m_entry.isRestart() ? m_takenBack : m_entry.moves; }

    Game &m_game;
    HistoryEntry m_entry;
    std::vector<Move> m_takenBack;
};

void Game::load(const GameState &state)
{
    {
        const QSignalBlocker quiet(this);
        m_undoStack.clear();
        m_clock.invalidate();
        m_assistedSinceWin = false;
        m_state = state;
        m_position = state.start;
        m_moves.clear();
        for (HistoryEntry &entry : std::exchange(m_state.history, {}))
            m_undoStack.push(new Command(*this, std::move(entry)));
        m_undoStack.setIndex(state.applied);
    }
    updateClock();
    emit loaded();
}

GameState Game::state() const
{
    GameState state = m_state;
    for (int index = 0; index < m_undoStack.count(); ++index)
        state.history.push_back(static_cast<const Command *>(m_undoStack.command(index))->entry());
    state.applied = m_undoStack.index();
    state.time = time();
    return state;
}

void Game::play(std::vector<Move> moves)
{
    if (!moves.empty() && !isSolved())
        m_undoStack.push(new Command(*this, {std::move(moves)}));
}

void Game::restart()
{
    if (!m_moves.empty())
        m_undoStack.push(new Command(*this, {}));
}

void Game::markAssisted()
{
    if (isSolved())
        m_assistedSinceWin = true;
    else if (!std::exchange(m_state.assisted, true))
        emit changed();
}

void Game::rememberPlan(const Plan &plan)
{
    const bool isShorter = m_state.plan && plan.size() < m_state.plan->size();
    m_state.plan = plan;
    if (isShorter)
        emit changed();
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
        emit changed();
}

void Game::flip(const std::vector<Move> &moves)
{
    for (const Move move : moves)
        m_position.apply(move);
    if (signalsBlocked())
        return;
    m_state.assisted = m_state.assisted || m_assistedSinceWin;
    updateClock();
    emit moved(moves);
    emit changed();
}

void Game::updateClock()
{
    const bool begun = !m_moves.empty() || m_undoStack.count() > 0;
    const bool runs = m_attended && begun && !isSolved();
    if (runs && !isClockRunning()) {
        m_clock.start();
    } else if (!runs) {
        m_state.time = time();
        m_clock.invalidate();
    }
}

} // namespace flipwise
