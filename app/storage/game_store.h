#pragma once

#include "app/storage/file_lock.h"
#include "app/storage/game_file.h"

namespace flipwise {

using SharedGame = std::shared_ptr<const GameState>;

/// The folder of automatic saves, with one file for each game. Any thread may use it. A store and its copies
/// remember what they have read, and decode a file again only once it has changed.
class GameStore
{
public:
    /// Of the games that hold none of the player's work. All others stay until they are won or removed.
    static constexpr int unplayedKept = 20;

    /// A file's time may be this much too early, as some file systems keep only even seconds.
    static constexpr std::chrono::milliseconds fileTimeSlack{2'000};

    /// As the folder lists it.
    struct File
    {
        QUuid id;
        /// In milliseconds since 1970.
        qint64 writtenAt = 0;
        qint64 size = 0;

        friend bool operator==(const File &, const File &) = default;
    };

    explicit GameStore(QString folder);

    QString pathOf(QUuid id) const;
    /// The one that was written last comes first.
    std::vector<File> files() const;
    /// What the file holds now.
    Stored<SharedGame> read(QUuid id) const;
    /// For lists: it does not even open a file whose time and size are as they were.
    Stored<SharedGame> glance(const File &file) const;
    /// Removes the unplayed games over the limit, oldest first, but none that is locked.
    void prune() const;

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
