#pragma once

#include "app/game/game.h"
#include "app/jobs/job_runner.h"
#include "app/storage/game_store.h"

namespace flipwise {

/// Saves the game shortly after each change, off the window's thread. A game that could not be written is
/// held in memory, and tried again with every later save.
class Autosave : public QObject
{
    Q_OBJECT

public:
    Autosave(const Game &game, GameStore &store, JobRunner &jobs);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    void schedule();
    /// Saves before it returns, and tells whether all is on disk. Call it before another game is loaded.
    bool flush();
    void discard(QUuid id);

    const std::vector<GameState> &unsaved() const { return m_unsaved; }
    std::optional<GameState> unsaved(QUuid id) const;

signals:
    /// Once, until a save has worked again or another game is loaded.
    void failed(const QString &text);

private:
    struct Outcome
    {
        QList<QUuid> written;
        std::optional<QString> error;
    };

    static Outcome writeAll(const GameStore &store, const std::vector<GameState> &games);
    void takeSnapshot();
    void saveInBackground();
    void finish(const Outcome &outcome);

    const Game &m_game;
    GameStore &m_store;
    JobRunner &m_jobs;
    std::vector<GameState> m_unsaved;
    QDateTime m_lastSnapshot;
    bool m_failing = false;
    bool m_prunes = false;
    QTimer m_due;
    Job m_job;
};

} // namespace flipwise
