#pragma once

#include "app/session/delayed_writer.h"
#include "app/storage/game_store.h"

namespace flipwise {

/// The stored games as this window sees them: those on disk, and those that wait to be written.
class SavedGames : public QObject
{
    Q_OBJECT

public:
    SavedGames(GameStore store, DelayedWriter &writer) : m_store(std::move(store)), m_writer(writer) {}

    /// All but the current one, the latest first. Damaged files are set aside, and newer ones left alone.
    std::vector<SharedGame> list() { return take(reader()({})); }
    /// The same in two steps, of which the slow one, calling the reader, may run on any thread.
    struct Listing
    {
        std::vector<SharedGame> games;
        std::map<QUuid, FileFault> faults;
    };
    std::function<Listing(const std::stop_token &)> reader() const;
    std::vector<SharedGame> take(Listing listing);
    /// The latest on disk, if any is wanted. It reads no file that was written before that one was played.
    SharedGame latest(const std::function<bool(const GameState &)> &isWanted);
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
        std::optional<GameState> copied;
        bool isRemoved = false;
    };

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
