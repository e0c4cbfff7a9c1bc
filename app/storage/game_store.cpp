#include "app/storage/game_store.h"

#include <QDirIterator>

#include <mutex>

namespace flipwise {

namespace {

QString fileNameOf(QUuid id)
{
    return id.toString(QUuid::WithoutBraces) + u'.' + gameFileSuffix;
}

QString lastPlayedPath(const QString &folder)
{
    return folder + QStringLiteral("/last");
}

} // namespace

struct GameStore::Memory
{
    struct Entry
    {
        /// The file's, in milliseconds since 1970.
        qint64 time = 0;
        qint64 size = 0;
        SharedGame game;
    };
    using Entries = std::map<QUuid, Entry>;

    Entries recall()
    {
        const std::scoped_lock lock(mutex);
        return entries;
    }

    void remember(Entries listed)
    {
        const std::scoped_lock lock(mutex);
        entries = std::move(listed);
    }

    std::mutex mutex;
    Entries entries;
};

GameStore::GameStore(QString folder) : m_folder(std::move(folder)), m_memory(std::make_shared<Memory>()) {}

QString GameStore::pathOf(QUuid id) const
{
    return m_folder + u'/' + fileNameOf(id);
}

Stored<GameState> GameStore::read(QUuid id) const
{
    Stored<GameState> game = readGame(pathOf(id));
    if (game)
        game->id = id;
    return game;
}

GameStore::Listing GameStore::list(const QList<QUuid> &leftOut, const std::stop_token &stop) const
{
    // Some file systems keep only even seconds, so a file that is this new can change and keep its time.
    constexpr qint64 timeStep = 2'000;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    Memory::Entries known = m_memory->recall();
    Memory::Entries listed;
    Listing listing;
    for (QDirIterator files(m_folder, QDir::Files); files.hasNext();) {
        if (stop.stop_requested())
            return {};
        const QFileInfo file = files.nextFileInfo();
        const QUuid id(file.baseName());
        if (file.fileName() != fileNameOf(id) || leftOut.contains(id))
            continue;
        const qint64 time = file.lastModified().toMSecsSinceEpoch();
        Memory::Entry &entry = known[id];
        if (!entry.game || entry.time != time || entry.size != file.size()) {
            Stored<GameState> game = read(id);
            if (!game) {
                listing.faults.emplace(id, game.error());
                continue;
            }
            entry = {time, file.size(), std::make_shared<const GameState>(std::move(*game))};
        }
        listing.games.push_back(entry.game);
        if (std::abs(now - time) > timeStep)
            listed.insert(known.extract(id));
    }
    m_memory->remember(std::move(listed));
    return listing;
}

QUuid GameStore::lastPlayed() const
{
    return QUuid(StoredFile::read(lastPlayedPath(m_folder)).value_or(QByteArray()).trimmed());
}

void GameStore::setLastPlayed(QUuid id) const
{
    // If this fails, the next save tries again. Until then a launch would find the game among the unfinished.
    if (id != lastPlayed())
        StoredFile::write(lastPlayedPath(m_folder), id.toByteArray(QUuid::WithoutBraces) + '\n');
}

GameSlot::GameSlot(GameStore store, QUuid id, QDateTime seen)
    : m_store(std::move(store)), m_id(id), m_seen(std::move(seen))
{}

Stored<GameState> GameSlot::open()
{
    // Locked first, so that what is read is the last that any other window wrote.
    auto lock = lockFile(m_store.pathOf(m_id));
    Stored<GameState> game = m_store.read(m_id);
    if (!game)
        return game;
    m_seen = game->playedAt;
    if (lock)
        m_lock = std::move(*lock);
    else if (lock.error() == LockFailure::HeldElsewhere)
        game->id = m_id = QUuid::createUuid();
    return game;
}

bool GameSlot::claim()
{
    if (m_lock)
        return true;
    auto lock = lockFile(m_store.pathOf(m_id));
    // In a read-only folder the game is still this window's, and the lock is asked for again with each write.
    if (!lock)
        return lock.error() == LockFailure::Unwritable;
    if (QFile::exists(m_store.pathOf(m_id))) {
        if (const auto stored = m_store.read(m_id); !stored || stored->playedAt != m_seen)
            return false;
    }
    m_lock = std::move(*lock);
    return true;
}

std::optional<QString> GameSlot::write(const GameState &game)
{
    if (!claim()) {
        m_id = QUuid::createUuid();
        claim();
    }
    // The folder may have gone since the game was locked.
    QFileInfo(m_store.pathOf(m_id)).dir().mkpath(QStringLiteral("."));
    auto error = writeGame(m_store.pathOf(m_id), game);
    if (!error)
        m_seen = game.playedAt;
    return error;
}

bool GameSlot::remove()
{
    const QString path = m_store.pathOf(m_id);
    return !QFile::exists(path) || (claim() && QFile::remove(path));
}

} // namespace flipwise
