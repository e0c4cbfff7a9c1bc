#include "app/storage/game_store.h"

#include <QDirIterator>
#include <QSet>

#include <mutex>

namespace flipwise {

namespace {

QString fileNameOf(QUuid id)
{
    return id.toString(QUuid::WithoutBraces) + u'.' + gameFileSuffix;
}

} // namespace

struct GameStore::Memory
{
    struct Entry
    {
        SharedGame game;
        QByteArray bytes;
        /// While the folder lists just this, the file holds the game.
        std::optional<File> file;
    };

    Entry find(QUuid id)
    {
        const std::scoped_lock lock(mutex);
        const auto found = entries.find(id);
        return found == entries.end() ? Entry() : found->second;
    }

    std::mutex mutex;
    std::map<QUuid, Entry> entries;
};

GameStore::GameStore(QString folder) : m_folder(std::move(folder)), m_memory(std::make_shared<Memory>()) {}

QString GameStore::pathOf(QUuid id) const
{
    return m_folder + u'/' + fileNameOf(id);
}

std::vector<GameStore::File> GameStore::files() const
{
    std::vector<File> files;
    QSet<QUuid> ids;
    for (QDirIterator entries(m_folder, QDir::Files); entries.hasNext();) {
        const QFileInfo file = entries.nextFileInfo();
        if (const QUuid id(file.baseName()); file.fileName() == fileNameOf(id)) {
            files.push_back({id, file.lastModified().toMSecsSinceEpoch(), file.size()});
            ids << id;
        }
    }
    std::ranges::sort(files, std::greater(), &File::writtenAt);
    const std::scoped_lock lock(m_memory->mutex);
    std::erase_if(m_memory->entries, [&](const auto &entry) { return !ids.contains(entry.first); });
    return files;
}

Stored<SharedGame> GameStore::read(QUuid id) const
{
    return StoredFile::read(pathOf(id)).and_then([&](const QByteArray &bytes) -> Stored<SharedGame> {
        if (const Memory::Entry known = m_memory->find(id); known.game && known.bytes == bytes)
            return known.game;
        return decodeGame(bytes).map([&](GameState game) {
            game.id = id;
            SharedGame shared = std::make_shared<const GameState>(std::move(game));
            const std::scoped_lock lock(m_memory->mutex);
            m_memory->entries[id] = {shared, bytes};
            return shared;
        });
    });
}

Stored<SharedGame> GameStore::glance(const File &file) const
{
    if (const Memory::Entry known = m_memory->find(file.id); known.file == file)
        return known.game;
    // A file that was written just now can change again, and keep its time.
    const bool isAtRest = file.writtenAt + fileTimeSlack.count() < QDateTime::currentMSecsSinceEpoch();
    auto game = read(file.id);
    const std::scoped_lock lock(m_memory->mutex);
    const auto entry = m_memory->entries.find(file.id);
    if (game && isAtRest && entry != m_memory->entries.end() && entry->second.game == *game)
        entry->second.file = file;
    return game;
}

void GameStore::prune() const
{
    const std::vector<File> all = files();
    if (all.size() <= unplayedKept)
        return;
    std::vector<std::pair<QDateTime, QUuid>> unplayed;
    for (const File &file : all) {
        if (const auto game = glance(file); game && !(*game)->holdsWork())
            unplayed.emplace_back((*game)->playedAt, file.id);
    }
    std::ranges::sort(unplayed, std::greater());
    for (std::size_t index = unplayedKept; index < unplayed.size(); ++index)
        GameSlot(*this, unplayed[index].second, unplayed[index].first).remove();
}

GameSlot::GameSlot(GameStore store, QUuid id, QDateTime seen)
    : m_store(std::move(store)), m_id(id), m_seen(std::move(seen))
{}

bool GameSlot::claim()
{
    if (m_lock)
        return true;
    auto lock = lockFile(m_store.pathOf(m_id));
    // In a read-only folder the game is still this window's, and the lock is asked for again with each write.
    if (!lock)
        return lock.error() == LockFailure::Unwritable;
    if (QFile::exists(m_store.pathOf(m_id))) {
        if (const auto stored = m_store.read(m_id); !stored || (*stored)->playedAt != m_seen)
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
