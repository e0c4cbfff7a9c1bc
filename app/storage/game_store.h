#pragma once

#include "app/storage/file_lock.h"
#include "app/storage/game_file.h"

namespace flipwise {

/// The folder of automatic saves, with one file for each game. Any thread may use it.
class GameStore
{
public:
    /// Of the games that hold none of the player's work. All others stay until they are won or removed.
    static constexpr int unplayedKept = 20;

    explicit GameStore(QString folder) : m_folder(std::move(folder)) {}

    QString pathOf(QUuid id) const;
    QList<QUuid> ids() const;
    Stored<GameState> read(QUuid id) const;
    /// Removes the unplayed games over the limit, oldest first, but none that is locked.
    void prune() const;

private:
    QString m_folder;
};

/// One window's hold on one game's file. It never replaces or removes what another window has written there.
class GameSlot
{
public:
    /// `seen` is the playedAt of the file as this window knows it, if there is one.
    GameSlot(GameStore store, QUuid id, QDateTime seen = {});

    /// It changes if write() finds that the game has become another window's.
    QUuid id() const { return m_id; }
    /// Locks the file, as far as the folder allows. False if another window has it, or has changed it.
    bool claim();
    /// Returns the reason if it fails.
    std::optional<QString> write(const GameState &game);
    /// Returns whether the file is gone.
    bool remove();

private:
    GameStore m_store;
    QUuid m_id;
    QDateTime m_seen;
    FileLock m_lock;
};

} // namespace flipwise
