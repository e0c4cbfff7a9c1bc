#include "app/storage/game_store.h"

#include <QDir>

namespace flipwise {

QString GameStore::pathOf(QUuid id) const
{
    return QStringLiteral("%1/%2.%3").arg(m_folder, id.toString(QUuid::WithoutBraces), gameFileSuffix);
}

QList<QUuid> GameStore::ids() const
{
    QList<QUuid> ids;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList(QDir::Files)) {
        const QUuid id(file.baseName());
        if (file.fileName() == QFileInfo(pathOf(id)).fileName())
            ids << id;
    }
    return ids;
}

Stored<GameState> GameStore::read(QUuid id) const
{
    auto game = readGame(pathOf(id));
    if (game)
        game->id = id;
    return game;
}

void GameStore::prune() const
{
    const QList<QUuid> all = ids();
    if (all.size() <= unplayedKept)
        return;
    std::vector<std::pair<QDateTime, QUuid>> unplayed;
    for (const QUuid id : all) {
        if (const auto game = read(id); game && !game->holdsWork())
            unplayed.emplace_back(game->playedAt, id);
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
