#pragma once

#include "app/session/delayed_writer.h"
#include "app/storage/game_store.h"

#include <QSet>

namespace flipwise {

/// The games that the player has left, as this window sees them: those on disk, and those that wait to be
/// written. Damaged files are set aside, and newer ones left alone. Only the session can keep or claim a
/// game.
class SavedGames : public QObject
{
    Q_OBJECT

public:
    using Filter = std::function<bool(const GameState &)>;
    using OnRead = std::function<void(std::vector<GameState>)>;

    SavedGames(GameStore store, JobRunner &jobs, DelayedWriter &writer);

    /// All but the game in play, the latest first. They are read in the background.
    [[nodiscard]] Job readUnfinished(OnRead onRead);
    /// The one of those that was left last in this window.
    std::optional<QUuid> previous() const;
    /// For good. If another window has the game, or has changed it since it was read, it stays, and the
    /// player hears of that.
    void remove(const GameState &game);
    /// Stores a removed game again, and returns it under its new id.
    GameState putBack(GameState game);

signals:
    /// By remove() or putBack().
    void changed();
    void problem(const QString &text);

private:
    friend class Session;
    class Save;
    class Removal;

    /// The latest game that is wanted, other than the one in play.
    SharedGame find(const Filter &isWanted);
    /// The filter runs in the background too.
    [[nodiscard]] Job read(Filter isWanted, OnRead onRead);
    QUuid lastPlayed() const { return m_store.lastPlayed(); }
    std::vector<GameState> unsaved() const;

    /// Reads and locks a game. If another window has it, this one gets a copy under a new id, which is stored
    /// only once it differs.
    std::optional<GameState> claim(QUuid id);
    /// Any other game is unlocked as soon as it is written.
    void setCurrent(QUuid id);
    void keep(GameState game);
    /// The player has left this game unfinished.
    void setPrevious(GameState game) { m_previous = std::move(game); }
    /// Lets go of a game in which nothing is left to do. The last copy of a drawing stays, without its moves.
    void retire(const GameState &game);

    struct Held
    {
        /// Once a write is scheduled, only writes may touch it.
        std::shared_ptr<GameSlot> slot;
        /// The slot's id, as of its last write.
        QUuid file;
        SharedGame unsaved;
        /// Another window's game, for as long as this one has not changed it.
        std::optional<GameState> copied;
        bool isRemoved = false;
        /// The time in the file as it was read. Another window must be able to tell any later save from it.
        QDateTime openedSave;
    };

    /// All that listing the games needs, for any thread.
    struct Survey
    {
        GameStore store;
        QList<QUuid> leftOut;
        std::vector<SharedGame> unsaved;

        GameStore::Listing list(const std::stop_token &stop) const;
    };

    Survey survey() const;
    std::optional<GameState> claimStored(QUuid id);
    void discard(const GameState &game, bool isAsked);
    Held &hold(QUuid id, const QDateTime &seen);
    void releaseIdle();
    void report(const FileFault &fault, QUuid id);

    const GameStore m_store;
    JobRunner &m_jobs;
    DelayedWriter &m_writer;
    std::map<QUuid, Held> m_held;
    QUuid m_current;
    std::optional<GameState> m_previous;
    QDateTime m_lastKept;
    QSet<QUuid> m_reported;
};

} // namespace flipwise
