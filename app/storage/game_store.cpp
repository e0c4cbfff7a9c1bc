#include "app/storage/game_store.h"

#include <QDir>

namespace flipwise {

std::vector<GameState> GameStore::list()
{
    std::vector<GameState> games;
    for (const QUuid id : storedIds()) {
        if (auto game = read(id))
            games.push_back(std::move(*game));
        else
            report(game.error(), id);
    }
    return games;
}

QUuid GameStore::claimNew()
{
    const QUuid id = QUuid::createUuid();
    m_claims[id] = tryLock(id);
    return id;
}

std::optional<GameState> GameStore::claim(QUuid id)
{
    // Locked first, so that what is read is the last that any other window wrote.
    if (!m_claims[id])
        m_claims[id] = tryLock(id);
    auto game = read(id);
    if (!game) {
        report(game.error(), id);
        return std::nullopt;
    }
    if (!m_claims[id])
        game->id = claimNew();
    return std::move(*game);
}

void GameStore::keepClaims(const QList<QUuid> &ids)
{
    std::erase_if(m_claims, [&](const auto &claim) { return !ids.contains(claim.first); });
}

void GameStore::remove(QUuid id)
{
    QFile::remove(pathOf(id));
}

std::optional<QString> GameStore::write(const GameState &state) const
{
    QDir().mkpath(m_folder);
    return StoredFile::write(pathOf(state.id), encodeGame(state));
}

void GameStore::prune() const
{
    const QList<QUuid> ids = storedIds();
    if (ids.size() <= gamesKept + 1)
        return;

    std::vector<GameState> games;
    for (const QUuid id : ids) {
        if (auto game = read(id))
            games.push_back(std::move(*game));
    }
    std::ranges::sort(games, std::greater(), &GameState::playedAt);
    // The game in play and the one that it replaced stay, whatever they hold.
    constexpr int latest = 2;
    if (std::ssize(games) > latest) {
        std::ranges::sort(std::span(games).subspan(latest), std::greater(), [](const GameState &game) {
            return std::pair(game.isTouched() && !game.position().isSolved(), game.playedAt);
        });
    }
    for (std::size_t index = gamesKept + 1; index < games.size(); ++index) {
        if (const auto lock = tryLock(games[index].id))
            QFile::remove(pathOf(games[index].id));
    }
}

QString GameStore::pathOf(QUuid id) const
{
    return QStringLiteral("%1/%2.%3").arg(m_folder, id.toString(QUuid::WithoutBraces), gameFileSuffix);
}

QList<QUuid> GameStore::storedIds() const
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

std::unique_ptr<QLockFile> GameStore::tryLock(QUuid id) const
{
    QDir().mkpath(m_folder);
    auto lock = std::make_unique<QLockFile>(pathOf(id) + QStringLiteral(".lock"));
    // A game may stay open for days: its lock is stale only when its process is gone.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

void GameStore::report(const FileFault &fault, QUuid id)
{
    if (m_reported.contains(id))
        return;
    m_reported << id;
    const QString path = pathOf(id);
    const auto newPath = StoredFile::setAsideIfDamaged(fault, path);
    emit problem(newPath ? StoredFile::describeSetAside(path, *newPath) : StoredFile::describe(fault, path));
}

} // namespace flipwise
