#pragma once

#include "app/formats/game_file.h"
#include "app/storage/shared_file.h"

#include <map>
#include <stop_token>

namespace flipwise {

using SharedGame = std::shared_ptr<const GameState>;

/// The folder of automatic saves, with one file for each game. Any thread may use it.
class GameStore
{
public:
    struct Listing
    {
        /// In no order.
        std::vector<SharedGame> games;
        std::map<QUuid, FileFault> faults;
    };

    explicit GameStore(QString folder);

    QString pathOf(QUuid id) const;
    Stored<GameState> read(QUuid id) const;
    /// A store and its copies remember what they have listed, and do not open a file again while its time and
    /// size stay the same. A listing that is stopped is empty.
    Listing list(const QList<QUuid> &leftOut = {}, const std::stop_token &stop = {}) const;

    /// The game that was in play last, or null. It spares a launch reading all games, and trusting the clock.
    QUuid lastPlayed() const;
    void setLastPlayed(QUuid id) const;

private:
    struct Memory;

    QString m_folder;
    std::shared_ptr<Memory> m_memory;
};

/// One window's hold on one game's file. It never replaces or removes what another window has written there.
class GameSlot
{
public:
    /// `seen` is the playedAt of the file as this window knows it, if there is one.
    GameSlot(GameStore store, QUuid id, QDateTime seen = {});

    /// It changes if write() finds that the game has become another window's.
    QUuid id() const { return m_id; }
    /// Reads the game, under its lock as far as the folder allows. If another window has it, the result and
    /// this slot get a new id.
    Stored<GameState> open();
    /// Returns the reason if it fails.
    std::optional<QString> write(const GameState &game);
    /// Returns whether the file is gone.
    bool remove();

private:
    /// Locks the file, as far as the folder allows. False if another window has it, or has changed it.
    bool claim();

    GameStore m_store;
    QUuid m_id;
    QDateTime m_seen;
    FileLock m_lock;
};

} // namespace flipwise
