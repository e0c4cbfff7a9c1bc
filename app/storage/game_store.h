#pragma once

#include "app/storage/game_file.h"

#include <QFile>
#include <QLockFile>
#include <QSet>

#include <map>

namespace flipwise {

/// The folder of automatic saves: one file a game. A window writes only to games whose lock it holds, so two
/// windows never overwrite each other.
class GameStore : public QObject
{
    Q_OBJECT

public:
    /// Beside the one in play.
    static constexpr int gamesKept = 20;

    explicit GameStore(QString folder) : m_folder(std::move(folder)) {}

    /// All that can be read. Damaged files are set aside, and newer ones left alone.
    std::vector<GameState> list();

    bool contains(QUuid id) const { return QFile::exists(pathOf(id)); }

    /// A new id, locked.
    QUuid claimNew();
    /// Locks the game and reads it. If another window has it, this one gets a copy under a new id.
    std::optional<GameState> claim(QUuid id);
    /// Unlocks all others.
    void keepClaims(const QList<QUuid> &ids);
    void remove(QUuid id);

    // These two may run on any thread.
    /// Returns the reason if it fails.
    std::optional<QString> write(const GameState &state) const;
    /// Removes what is over the limit, but nothing that is locked or cannot be read. Games without progress
    /// go first.
    void prune() const;

signals:
    void problem(const QString &text);

private:
    QString pathOf(QUuid id) const;
    QList<QUuid> storedIds() const;
    Stored<GameState> read(QUuid id) const;
    std::unique_ptr<QLockFile> tryLock(QUuid id) const;
    void report(const FileFault &fault, QUuid id);

    const QString m_folder;
    std::map<QUuid, std::unique_ptr<QLockFile>> m_claims;
    QSet<QUuid> m_reported;
};

} // namespace flipwise
