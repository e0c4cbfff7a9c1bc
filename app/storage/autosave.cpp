#include "app/storage/autosave.h"

namespace flipwise {

Autosave::Autosave(const Game &game, GameStore &store, JobRunner &jobs)
    : m_game(game), m_store(store), m_jobs(jobs)
{
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(200));
    connect(&m_due, &QTimer::timeout, this, &Autosave::saveInBackground);
    connect(&game, &Game::changed, this, &Autosave::schedule);
    connect(&game, &Game::loaded, this, [this] {
        m_failing = false;
        m_prunes = true;
        QList<QUuid> held{m_game.id()};
        for (const GameState &unsavedGame : m_unsaved)
            held << unsavedGame.id;
        m_store.keepClaims(held);
    });
}

Autosave::~Autosave()
{
    m_job.cancelAndWait();
}

void Autosave::schedule()
{
    // Not restarted, or a quick player would never be saved.
    if (!m_due.isActive() && !m_game.id().isNull())
        m_due.start();
}

bool Autosave::flush()
{
    m_job.cancelAndWait();
    if (m_due.isActive())
        takeSnapshot();
    m_due.stop();
    finish(writeAll(m_store, m_unsaved));
    return m_unsaved.empty();
}

void Autosave::discard(QUuid id)
{
    std::erase_if(m_unsaved, [id](const GameState &game) { return game.id == id; });
    m_store.remove(id);
}

std::optional<GameState> Autosave::unsaved(QUuid id) const
{
    const auto found = std::ranges::find(m_unsaved, id, &GameState::id);
    return found == m_unsaved.end() ? std::nullopt : std::optional(*found);
}

Autosave::Outcome Autosave::writeAll(const GameStore &store, const std::vector<GameState> &games)
{
    Outcome outcome;
    for (const GameState &game : games) {
        if (auto error = store.write(game))
            outcome.error = std::move(error);
        else
            outcome.written << game.id;
    }
    return outcome;
}

void Autosave::takeSnapshot()
{
    GameState state = m_game.state();
    // Strictly rising, as the latest game is the one to resume.
    m_lastSnapshot = std::max(QDateTime::currentDateTimeUtc(), m_lastSnapshot.addMSecs(1));
    state.playedAt = m_lastSnapshot;
    std::erase_if(m_unsaved, [&](const GameState &game) { return game.id == state.id; });
    m_unsaved.push_back(std::move(state));
}

void Autosave::saveInBackground()
{
    if (m_job.isActive()) {
        m_due.start();
        return;
    }
    takeSnapshot();
    const auto work = [&store = m_store, games = m_unsaved,
                       prunes = std::exchange(m_prunes, false)](JobContext) {
        Outcome outcome = writeAll(store, games);
        if (prunes && !outcome.error)
            store.prune();
        return outcome;
    };
    m_job = m_jobs.run(JobRunner::Priority::Files, work, [this](const Outcome &outcome) { finish(outcome); });
}

void Autosave::finish(const Outcome &outcome)
{
    std::erase_if(m_unsaved, [&](const GameState &game) { return outcome.written.contains(game.id); });
    if (!std::exchange(m_failing, outcome.error.has_value()) && m_failing)
        emit failed(tr("The game could not be saved: %1. Game ▸ Save As can put it somewhere else.")
                        .arg(*outcome.error));
}

} // namespace flipwise
