#pragma once

#include "app/session/delayed_writer.h"
#include "app/storage/game_store.h"

namespace flipwise {

/// The stored games as this window sees them: those on disk, and those that wait to be written.
class SavedGames : public QObject
{
    Q_OBJECT

public:
    using Filter = std::function<bool(const GameState &)>;

    SavedGames(GameStore store, DelayedWriter &writer) : m_store(std::move(store)), m_writer(writer) {}

    /// All but the current one, the latest first. Damaged files are set aside, and newer ones left alone.
    std::vector<SharedGame> list();
    /// Those of list() that are wanted, read in the background. The filter runs there too.
    [[nodiscard]] Job listLater(JobRunner &jobs, Filter isWanted,
                                std::function<void(std::vector<GameState>)> onListed);
    QUuid lastPlayed() const { return m_store.lastPlayed(); }
    std::vector<GameState> unsaved() const;

    /// Reads and locks a game. If another window has it, this one gets a copy under a new id, which is stored
    /// only once it differs.
    std::optional<GameState> claim(QUuid id);
    /// Any other game is unlocked as soon as it is written.
    void setCurrent(QUuid id);
    void keep(GameState game);
    /// Unless another window has the game, or has changed it since it was read. If the player asked for it,
    /// they hear of that.
    enum class Removal { Silent, Asked };
    void remove(const GameState &game, Removal removal = Removal::Silent);

signals:
    void problem(const QString &text);

private:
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

    /// Any thread may call it.
    std::function<GameStore::Listing(const std::stop_token &)> lister() const;
    DelayedWriter::Write prepare(const std::shared_ptr<GameSlot> &slot, const SharedGame &game);
    Held &hold(QUuid id, const QDateTime &seen = {});
    void releaseIdle();
    void report(const FileFault &fault, QUuid id);

    const GameStore m_store;
    DelayedWriter &m_writer;
    std::map<QUuid, Held> m_held;
    QUuid m_current;
    QDateTime m_lastKept;
    QSet<QUuid> m_reported;
};

} // namespace flipwise
